// Counts the shards off.
#include "store/shards.hpp"

#include <fmt/ranges.h>

#include <map>

#include "core/say.hpp"
#include "core/strings.hpp"
#include "mazemill/error.hpp"

namespace mazemill {

std::vector<std::size_t> in_shard_order(const std::vector<std::string>& parts,
                                        const std::vector<Shard>& shards) {
  std::map<std::uint64_t, std::size_t> positions;
  const std::uint64_t count = shards.front().count;
  for (std::size_t i = 0; i < parts.size(); ++i) {
    if (shards[i].count != count) {
      throw Error(
          fmt::format("{}: this is shard {}, but {} is shard {}; they are not parts of one job",
                      parts[i], shards[i].name(), parts[0], shards[0].name()));
    }
    if (const auto [earlier, is_new] = positions.emplace(shards[i].index, i); !is_new) {
      throw Error(fmt::format("{}: shard {} is given twice, here and as {}", parts[i],
                              shards[i].name(), parts[earlier->second]));
    }
  }
  std::vector<std::size_t> order;
  std::vector<std::string> missing;
  for (std::uint64_t index = 0; index < count && missing.size() < 20; ++index) {
    positions.contains(index) ? order.push_back(positions[index])
                              : missing.push_back(Shard{index, count}.name());
  }
  if (missing.empty()) return order;
  throw Error(fmt::format("{} missing: {}{}, of the job that {} is a part of",
                          counted(count - parts.size(), "shard is", "shards are"),
                          fmt::join(missing, ", "),
                          count - parts.size() > missing.size() ? ", ..." : "", parts.front()));
}

void refuse_foreign(const std::string& part, const std::string& first,
                    const Diagnostic& difference) {
  throw Error(say("{}: this is not a part of the same job as {}: {}", part, first, difference));
}

}  // namespace mazemill
