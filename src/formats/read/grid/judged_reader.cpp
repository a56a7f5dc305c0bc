// Weighs a sample of a file's grids, and then reads them all the same way round.
#include "formats/read/grid/judged_reader.hpp"

#include "formats/read/grid/marks.hpp"
#include "formats/read/grid/priced_grid.hpp"
#include "formats/read/grid/sides.hpp"
#include "io/input_file.hpp"

namespace mazemill {
namespace {

// These bound what is held back. Most files are settled by their first eight mazes.
constexpr std::size_t most_held_mazes = 256;
constexpr std::uint64_t most_held_cells = 1 << 20;

}  // namespace

JudgedReader::Candidate JudgedReader::candidate_of(const SymbolGrid& grid) {
  const Census census(grid.cells);
  if (!has_costs_ && given_walls(alphabet_, context_.options).empty() &&
      context_.options.floor.empty()) {
    if (auto sides = read_if_sides(grid, census, alphabet_, context_)) return {std::move(*sides)};
  }
  if (!has_costs_ && can_only_be_costs(grid, census, alphabet_, context_.options)) {
    is_refused_ = may_have_had_costs_;
    if (is_refused_) {
      context_.fail(
          "one of its grids can only be costs, but an earlier one may be walls; give "
          "`costs=numbers` if all are costs");
    }
    Candidate priced{read_priced_grid(grid, census, alphabet_, context_)};
    context_.assume("its numbers are taken for costs");
    has_costs_ = true;
    return priced;
  }
  if (has_costs_) return {read_priced_grid(grid, census, alphabet_, context_)};
  may_have_had_costs_ |= !census.has_any("0. ") && census.has_any("123456789");
  return {{}, propose_tiles(grid, census, alphabet_, context_, way_ != 0)};
}

std::optional<JudgedReader::Candidate> JudgedReader::propose_afresh() {
  alphabet_.spilled.clear();
  return propose();
}

void JudgedReader::judge_first_mazes() {
  WallJudge judge(context_);
  for (std::uint64_t cells = 0;
       !judge.has_heard_enough() && held_.size() < most_held_mazes && cells < most_held_cells;) {
    try {
      std::optional<Candidate> candidate = propose_afresh();
      if (!candidate) break;
      const auto& [marked, tiles, error, costs] = held_.emplace_back(std::move(*candidate));
      cells += (tiles ? tiles->ways[0].open.size() : marked.maze.size()).cells();
      if (tiles) judge.weigh(*tiles);
    } catch (const ReadFailure&) {
      held_.push_back({.error = std::current_exception()});
      break;
    } catch (const Error&) {
      if (is_refused_) throw;
      held_.push_back({.error = std::current_exception()});
    }
  }
  is_refused_ = true;
  way_ = judge.verdict();
  is_refused_ = false;
}

std::optional<MarkedMaze> JudgedReader::next() {
  if (is_refused_) return std::nullopt;
  if (!way_) judge_first_mazes();
  std::optional<Candidate> candidate = held_.empty() ? propose_afresh() : std::move(held_.front());
  if (!held_.empty()) held_.pop_front();
  if (!candidate) return std::nullopt;
  if (candidate->error) std::rethrow_exception(candidate->error);
  if (candidate->tiles) settle_way_round(*candidate->tiles, candidate->marked);
  try {
    if (!candidate->costs.empty()) candidate->marked.maze.assign_costs(candidate->costs);
  } catch (const Error& error) {
    context_.fail("by its grid of costs, {}", error.diagnostic());
  }
  return std::move(candidate->marked);
}

void JudgedReader::settle_way_round(const Proposals& tiles, MarkedMaze& marked) {
  const bool is_turned = way_ == 1;
  const bool has_rival = tiles.standing != Standing::given;
  const auto& [open, wall] = tiles.ways[has_rival && is_turned ? 1 : 0];
  if (has_rival && std::exchange(told_wall_, wall) != wall) {
    const bool is_shown = is_turned || tiles.standing == Standing::undocumented;
    context_.assume("{} is taken for wall{} (or give `wall`)", in_message(wall),
                    std::string(is_shown ? ", since it makes the frame" : ""));
  }
  MarkedMaze settled = settle_tiles(open, tiles.ends, context_);
  marked.maze = std::move(settled.maze);
  marked.query = std::move(settled.query);
}

}  // namespace mazemill
