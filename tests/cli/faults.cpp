// Preloaded into the program, to give it the faults that no test can ask a real disk for.
//   FAULT_READ="NAME OFFSET"   a file whose path ends so cannot be read from that offset on
//   FAULT_RENAME="N SIGNAL"    the Nth rename raises the signal, or fails if that is 0
//   FAULT_TRACE=1              each sync and rename is named on standard error
#include <dlfcn.h>
#include <unistd.h>

#include <algorithm>
#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <filesystem>
#include <sstream>
#include <string>

namespace {

std::istringstream setting(const char* name) {
  const char* value = std::getenv(name);
  return std::istringstream(value != nullptr ? value : "");
}

std::string path_of(int descriptor) {
  std::error_code ignored;
  return std::filesystem::read_symlink("/proc/self/fd/" + std::to_string(descriptor), ignored);
}

void trace(const char* call, const std::string& path) {
  if (std::getenv("FAULT_TRACE") != nullptr) std::fprintf(stderr, "%s %s\n", call, path.c_str());
}

template <class Function>
Function* real(const char* name) {
  return reinterpret_cast<Function*>(dlsym(RTLD_NEXT, name));
}

int fail_with(int error) {
  errno = error;
  return -1;
}

}  // namespace

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): the system's are reserved
extern "C" ssize_t read(int descriptor, void* bytes, size_t count) {
  std::string name;
  off_t bad_from = 0;
  if (setting("FAULT_READ") >> name >> bad_from && path_of(descriptor).ends_with(name)) {
    const off_t left = bad_from - lseek(descriptor, 0, SEEK_CUR);
    if (left <= 0) return fail_with(EIO);
    count = std::min<size_t>(count, left);
  }
  return real<decltype(read)>("read")(descriptor, bytes, count);
}

extern "C" int rename(const char* from, const char* to) noexcept {
  static std::atomic<int> calls = 0;
  int nth = 0;
  int signal = 0;
  if (setting("FAULT_RENAME") >> nth >> signal && ++calls == nth) {
    if (signal == 0) return fail_with(ENOSPC);
    kill(getpid(), signal);
    for (int naps = 0; naps < 60; ++naps) usleep(10'000);  // longer than an interrupt is given
  }
  trace("rename", to);
  return real<int(const char*, const char*)>("rename")(from, to);
}

extern "C" int fsync(int descriptor) {
  trace("sync", path_of(descriptor));
  return real<int(int)>("fsync")(descriptor);
}

extern "C" int syncfs(int descriptor) noexcept {
  trace("sync", "everything");
  return real<int(int)>("syncfs")(descriptor);
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)
