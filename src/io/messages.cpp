// Counts messages by kind.
#include "io/messages.hpp"

#include <fmt/format.h>

#include "core/say.hpp"
#include "core/strings.hpp"

namespace mazemill {

void Messages::tell(Severity severity, const std::string& kind, const Diagnostic& text,
                    std::uint64_t most, Repeats repeats) {
  const std::scoped_lock lock(mutex_);
  Count& count = counts_.try_emplace(kind, Count{severity, 0, most, repeats}).first->second;
  if (++count.told > most) return;
  if (severity == Severity::error || kind == losses_kind) losses_.push_back(text.text());
  if (listener_) listener_(severity, text);
}

void Messages::no_effect(std::string_view option, const Diagnostic& where) {
  warn_once(say("{}: it has no effect {}",
                NamedOption{.name = std::string(option), .has_no_effect = true}, where));
}

std::vector<std::string> Messages::losses() const {
  const std::scoped_lock lock(mutex_);
  return losses_;
}

std::uint64_t Messages::errors() const {
  const std::scoped_lock lock(mutex_);
  const auto count = counts_.find("errors");
  return count == counts_.end() ? 0 : count->second.told;
}

Messages::~Messages() {
  for (const auto& [kind, count] : counts_) {
    if (count.told <= count.most || count.repeats == Repeats::dropped || !listener_) continue;
    try {
      listener_(count.severity,
                fmt::format("{}: {} more not shown", kind, with_commas(count.told - count.most)));
    } catch (...) {
      return;  // the job is over, so a listener has nothing left to stop
    }
  }
}

}  // namespace mazemill
