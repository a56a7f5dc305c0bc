// What speaks for and against reading a grid one way round.
#include "formats/read/judge/walls.hpp"

#include "core/fraction.hpp"
#include "formats/read/judge/survey.hpp"

namespace mazemill {
namespace {

// The cells alone of a wall maze take a quarter of it, and with its passages about half.
constexpr double share_of_cells = 0.25;
constexpr double share_of_corridors = 0.45;
// Walls of one tile's width that take less than this are obstacles, however they wind.
constexpr double least_share_of_thin_floor = 0.4;
constexpr double least_share_of_wide_floor = 0.15;
// A floor hangs together if its largest piece has this much of it, and is crumbs below the second.
constexpr double least_cohesion = 0.8;
constexpr double cohesion_of_crumbs = 0.45;
// Scattered obstacles often make a corridor of a dozen tiles.
constexpr std::uint64_t most_corridor_by_chance = 15;
// The outer corridor of a maze of 8 x 8 cells or more is seldom blocked only once or twice.
constexpr int least_side_of_sure_ring = 15;
constexpr std::uint64_t least_floor_of_maze = 7;  // as in 2 x 2 cells
constexpr std::int64_t decisive_lead = 8;

// Scattered obstacles often make a frame round a grid up to 6 x 6.
constexpr std::uint64_t most_cells_of_tiny = 36;
// Corridors of one tile's width have squares of 2 x 2 only where some loop is tight.
constexpr Fraction squares_of_corridors{1, 8};
constexpr std::uint64_t small_pillar = 9;  // which may fill a room of 5 x 5
constexpr Fraction solid_as_pillar{3, 4};  // of its box, as a disc is
// A floor that hangs together has about a link for each tile, and scattered obstacles have fewer.
constexpr Fraction fewest_links_of_floor{7, 10};
// The votes that it takes to outweigh one for the other way. Turning a file round takes more.
constexpr std::int64_t odds_to_keep = 4;
constexpr std::int64_t odds_to_turn = 9;

struct Vote {
  enum Kind : std::uint8_t { first, second, doubt } kind;
  std::string_view cause = {};
};

constexpr std::string_view floor_frames = "its floor makes a frame round corridors of wall";
constexpr std::string_view path_if_turned = "it has a path only the other way round";
constexpr std::string_view whole_if_turned = "its floor hangs together only the other way round";

bool is_tiny(const FloorCounts& floor) { return floor.size.cells() <= most_cells_of_tiny; }
bool is_narrow(const FloorCounts& floor) {
  return Fraction(floor.squares, floor.tiles) < squares_of_corridors;
}

bool fills_with_corridors(const FloorCounts& floor) {
  return is_narrow(floor) && floor.inner_share() >= share_of_corridors;
}

// A rectangle, or something nearly as solid that stands free, but not one that fills the room.
bool is_pillar(const BitGrid& open, const FloorCounts& floor) {
  const Box box = box_round(open, true);
  if (floor.tiles > small_pillar && floor.share() > least_share_of_thin_floor) return false;
  return floor.tiles == box.size.cells() ||
         (!is_narrow(floor) && box.is_clear_of_border(floor.size) &&
          Fraction(floor.tiles, box.size.cells()) >= solid_as_pillar);
}

bool is_surely_framed(const FloorCounts& floor) {
  if (!floor.is_framed()) return false;
  if (floor.gaps == 0) return floor.inner_share() >= share_of_cells;
  return floor.inner_share() >= least_share_of_thin_floor && !is_tiny(floor);
}

enum class Inset : std::uint8_t { none, perhaps, frame, maze };

// What the walls make inside a margin of floor. The walls of any framed maze look much like one
// that is inset, since its outer corridor is nearly a ring. But they do not join that ring's gaps.
Inset inset_of(const BitGrid& open, const KnownEnds& ends) {
  const Box box = box_round(open, false);
  if (!box.is_clear_of_border(open.size())) return Inset::none;
  const auto is_open = [&](Point at) { return open.test(box.first + at); };
  if (!is_frame(count_in_border(box.size, is_open), box.size) || any_corner(box.size, is_open))
    return Inset::none;
  const BitGrid inside = part_of(open, box);
  const FloorCounts floor(inside);
  if (floor.inner_share() < share_of_cells || floor.tiles < least_floor_of_maze) return Inset::none;
  const KnownEnds within = ends.moved([&](Point end) { return box.within(end); });
  const std::size_t unmarked_gaps = count_in_border(box.size, [&](Point at) {
    return inside.test(at) && within.all_of([&](Point end) { return end != at; });
  });
  const bool is_on_posts =
      !within.is_empty() && within.all_of([](Point end) { return end.x % 2 + end.y % 2 == 0; });
  const FloorWalk walk(inside, within);
  if (walk.cohesion == 1 && unmarked_gaps != 1 && !is_on_posts)
    return walk.joins_ends && fills_with_corridors(floor) ? Inset::maze : Inset::frame;
  const bool is_large = std::min(box.size.width, box.size.height) >= least_side_of_sure_ring;
  if ((floor.gaps == 0 || (unmarked_gaps <= 1 && is_large)) && walk.cohesion > cohesion_of_crumbs)
    return Inset::frame;
  return unmarked_gaps <= (is_large ? 2 : 1) ? Inset::perhaps : Inset::none;
}

bool joins_corners(const BitGrid& open) {
  const KnownEnds corners{Point{}, {open.size().last()}};
  return corners.are_on(open) && FloorWalk(open, corners).joins_ends;
}

// For a grid whose floor makes no frame round corridors of wall.
Vote vote_by_floors(const BitGrid& open, const BitGrid& turned, const FloorCounts& floor,
                    const FloorCounts& rival, const KnownEnds& ends) {
  const FloorWalk other_way(turned, ends);
  if (other_way.cohesion <= cohesion_of_crumbs) return {Vote::first};
  const FloorWalk this_way(open, ends);
  if (this_way.cohesion < cohesion_of_crumbs && floor.share() < least_share_of_thin_floor)
    return {Vote::doubt, whole_if_turned};
  if (other_way.cohesion < least_cohesion || !other_way.joins_ends) return {Vote::first};
  const Box block = box_round(open, false);
  const bool is_walled_in =
      !ends.is_empty() && !is_narrow(rival) &&
      (!this_way.joins_ends ||
       (rival.gaps == 0 && ends.all_of([&](Point end) { return block.holds(end); })));
  const double walls = 1 - floor.share();
  const bool is_slight =
      walls < (is_narrow(rival) ? least_share_of_thin_floor : least_share_of_wide_floor);
  if (!is_walled_in && (is_slight || is_pillar(turned, rival))) return {Vote::first};
  if (!this_way.joins_ends) return {Vote::doubt, path_if_turned};
  if (is_walled_in) return {Vote::doubt, "its ends are inside a block of wall"};
  if (this_way.cohesion < least_cohesion) return {Vote::doubt, whole_if_turned};
  if (!is_narrow(rival) && floor.gaps > rival.gaps && !is_tiny(floor))
    return {Vote::doubt, "its walls look like a cave or rooms inside its floor"};
  return {Vote::first};
}

Vote vote_on(const BitGrid& open, const BitGrid& turned, const KnownEnds& ends, bool is_picture) {
  const FloorCounts floor(open);
  if (floor.gaps == 0 && inset_of(turned, ends) == Inset::maze) {
    if (is_picture) return {Vote::second, floor_frames};
    if (!FloorWalk(open, ends).joins_ends) return {Vote::doubt, path_if_turned};
  }
  if (is_surely_framed(floor)) return {Vote::first};
  const FloorCounts rival(turned);
  if (!ends.are_on(turned) || rival.tiles < 2 ||
      Fraction(rival.links, rival.tiles - 1) < fewest_links_of_floor)
    return {Vote::first};
  // With no marks and no sure frame, a grid runs from corner to corner.
  if (ends.is_empty() && floor.gaps > 0 && rival.gaps > 0 &&
      (is_tiny(floor) || !rival.is_framed())) {
    if (joins_corners(open)) return {Vote::first};
    if (joins_corners(turned) &&
        (is_tiny(floor) || FloorWalk(open, ends).cohesion < least_cohesion))
      return {Vote::doubt, "only its walls join its corners"};
  }
  const Inset inset = inset_of(open, ends);
  if (inset >= Inset::frame) return {Vote::first};
  if (rival.is_framed() && fills_with_corridors(rival) && !is_pillar(turned, rival) &&
      !has_open_corner(turned)) {
    // The walls of a maze that has lost its frame look like this too, but do not join their gaps.
    const FloorWalk walk(turned, ends);
    const bool is_maze =
        walk.joins_ends && inset == Inset::none && rival.tiles > most_corridor_by_chance &&
        (rival.gaps == 0 ? walk.cohesion >= least_cohesion
                         : walk.cohesion == 1 && (rival.gaps > 1 || !ends.is_empty()));
    if (is_maze) return {Vote::second, floor_frames};
    const bool may_be_snake =
        rival.gaps == 1 && ends.is_empty() && rival.tiles <= most_corridor_by_chance;
    if (rival.gaps == 0 ? walk.cohesion > share_of_cells
                        : walk.joins_ends && rival.gaps <= 2 && !may_be_snake)
      return {Vote::doubt, floor_frames};
  }
  return vote_by_floors(open, turned, floor, rival, ends);
}

bool frame_shows_wall(const BitGrid& open, const KnownEnds& ends) {
  const FloorCounts floor(open);
  const double least = is_narrow(floor) ? share_of_cells : share_of_corridors;
  return floor.is_framed() && floor.inner_share() >= least && !has_open_corner(open) &&
         FloorWalk(open, ends).cohesion > cohesion_of_crumbs;
}

// Stated ends on floor speak for it, unless floor makes a frame, where one order often fits by
// chance.
KnownEnds ends_to_weigh(const Proposals& grid, const ReadContext& context) {
  KnownEnds sure = given_ends(context).or_else(grid.ends.marked);
  if (grid.ends.stated.is_empty() || FloorCounts(grid.ways[1].open).is_framed()) return sure;
  for (const KnownEnds& order : {grid.ends.stated, grid.ends.stated.transposed()}) {
    if (order.are_on(grid.ways[0].open)) return sure.or_else(order);
  }
  return sure;
}

Vote vote_on(const Proposals& grid, const ReadContext& context) {
  const BitGrid& open = grid.ways[0].open;
  const BitGrid& turned = grid.ways[1].open;
  const KnownEnds ends = ends_to_weigh(grid, context);
  if (grid.standing == Standing::undocumented) {
    if (inset_of(turned, ends) == Inset::maze) return {Vote::second, floor_frames};
    if (frame_shows_wall(open, ends)) return {Vote::first};
    return {Vote::doubt, "no frame shows which of its two symbols is wall"};
  }
  const Vote vote = vote_on(open, turned, ends, grid.standing == Standing::in_picture);
  const bool is_barred = vote.kind == Vote::second && grid.standing == Standing::unturnable;
  return is_barred ? Vote{Vote::doubt, vote.cause} : vote;
}

}  // namespace

void WallJudge::weigh(const Proposals& grid) {
  if (grid.standing == Standing::given) return;
  const auto [kind, cause] = vote_on(grid, context_);
  ++(kind == Vote::first ? for_first_ : kind == Vote::second ? for_second_ : in_doubt_);
  if (kind == Vote::doubt && grid.ways[0].wall == "#" && grid.ends.marked.is_whole())
    ++like_export_;
  if (kind == Vote::first || !refusal_.empty()) return;
  refusal_ = say("it can be read either way round, and {}; say which is wall with {} or {}", cause,
                 NamedOption{"wall", grid.ways[0].wall}, NamedOption{"wall", grid.ways[1].wall});
}

bool WallJudge::has_heard_enough() const {
  return for_first_ >= for_second_ + in_doubt_ + decisive_lead;
}

std::size_t WallJudge::verdict() const {
  if (for_first_ >= for_second_ + in_doubt_ && for_first_ >= odds_to_keep * for_second_) return 0;
  // Nobody types many mazes with # for floor and no frame, but we export crowded fields so.
  if (like_export_ > 1 && like_export_ == in_doubt_ && for_second_ == 0) return 0;
  if (for_second_ * 2 >= in_doubt_ && for_second_ > odds_to_turn * for_first_) return 1;
  context_.fail("{}", refusal_);
}

}  // namespace mazemill
