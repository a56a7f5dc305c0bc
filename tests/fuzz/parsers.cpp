// Feeds bytes to each reader of users' files, as a file.
#include "tests/fuzz/parsers.hpp"

#include <sys/mman.h>
#include <unistd.h>

#include "core/strings.hpp"
#include "formats/read/answers.hpp"
#include "formats/read/listed_queries.hpp"
#include "formats/read/movingai.hpp"
#include "formats/read/readers.hpp"
#include "io/output_file.hpp"
#include "jobs/serve.hpp"
#include "maze/checker.hpp"
#include "maze/plain_search.hpp"
#include "report/summary.hpp"
#include "sources/file_source.hpp"
#include "store/dataset.hpp"
#include "store/results_reader.hpp"

namespace mazemill {
namespace {

// Random changes never get past a checksum, so the header's and the first block's are made right.
std::string resealed(std::string bytes, const std::string& path) {
  const auto reseal = [&](std::size_t first, std::uint64_t size) {
    if (size > bytes.size() - first) return;
    std::string part = bytes.substr(first, size - 8);
    seal(part);
    bytes.replace(first, size, part);
  };
  if (bytes.size() < 16) return bytes;
  reseal(0,
         24 + static_cast<unsigned char>(bytes[12]) + 256 * static_cast<unsigned char>(bytes[13]));
  write_file(path, bytes);
  InputFile file(path);
  const DatasetHeader header = DatasetHeader::read(file);
  reseal(file.position(), header.block_size(header.plan.block(0)));
  return bytes;
}

void read_and_search(const std::string& path, std::string_view format, Messages& messages) {
  const Inputs inputs({.paths = {path}, .input_format = std::string(format)}, messages);
  const std::unique_ptr<Source> source = file_source(inputs, messages);
  Batch batch;
  while (const std::optional<Block> block = source->next()) {
    block->load(batch);
    for (const Problem& problem : batch.problems()) {
      if (query_fault(problem.maze(), problem.query).empty())
        plain_search(problem.maze(), problem.query, Moves::eight);
    }
  }
}

}  // namespace

int run_parser(std::string_view parser, std::string_view bytes) {
  static const std::string path = "/proc/self/fd/" + std::to_string(memfd_create("input", 0));
  Messages messages;
  try {
    write_file(path, parser == "mazes" ? resealed(std::string(bytes), path) : bytes);
    if (parser == "scenario") {
      // Not through a source, which would go on to open whatever map the bytes name.
      read_scenarios(std::string(bytes), {path, {}, messages});
    } else if (parser == "ros") {
      // For the same reason, the picture that the bytes name is not opened.
      if (picture_of_robot_map(*InputFile::holding(path, std::string(bytes)), {path, {}, messages})
              .empty())
        return 1;
    } else if (parser == "results") {
      Summary summary;
      read_results(
          path, [&](std::span<const Row> rows) { summary.add(rows); },
          [&] { summary = Summary(); });
      summary.finish();
    } else if (parser == "requests") {
      static const SolverSpec astar = builtin_registry().solver("astar");
      InputFile file(path);
      RequestReader requests(file);
      serve_requests(astar, astar.info.moves, requests, [](std::string_view) {});
    } else if (parser == "queries") {
      read_queries({path, {}, messages});
    } else if (parser == "replies") {
      std::vector<std::string_view> lines = split(bytes, '\n');
      lines.resize(3);
      Answer answer;
      read_greeting(lines[0]);
      read_ready(lines[1]);
      read_answer(lines[2], answer);
    } else if (parser == "answers") {
      for (const char* tag : {"", "a", "boxed"})
        open_answers({path, {}, messages}, tag)->find({.raster = {7, 7}});
    } else {
      read_and_search(path, parser, messages);
      InputFile file(path);
      const std::string_view found = format_of(file, {}).name;
      if (found != "scenario" && found != "ros") read_and_search(path, {}, messages);
    }
  } catch (const Error&) {
    return 1;
  }
  return static_cast<int>(messages.errors());
}

}  // namespace mazemill
