#include "io/messages.hpp"

#include <fmt/core.h>

#include "core/strings.hpp"

namespace mazemill {

void Messages::tell(Level level, const std::string& kind, std::string_view text,
                    std::uint64_t most) {
  const std::scoped_lock lock(mutex_);
  Count& count = counts_.try_emplace(kind, Count{level, 0, most}).first->second;
  if (++count.told <= most) show(level, text);
}

std::uint64_t Messages::errors() const {
  const std::scoped_lock lock(mutex_);
  const auto count = counts_.find("errors");
  return count == counts_.end() ? 0 : count->second.told;
}

void Messages::sum_up() {
  const std::scoped_lock lock(mutex_);
  for (const auto& [kind, count] : counts_) {
    const bool is_assumption = count.level == Level::note && count.most == 1;
    if (count.told <= count.most || is_assumption) continue;
    show(count.level,
         fmt::format("{}: {} more not shown", kind, with_commas(count.told - count.most)));
  }
}

}  // namespace mazemill
