// Gives each symbol a role: by option, by custom, or as the only one that is left for it.
#include "formats/read/grid/legend.hpp"

#include "core/strings.hpp"
#include "formats/read/grid/marks.hpp"
#include "formats/read/judge/survey.hpp"

namespace mazemill {
namespace {

// A symbol that occurs more often than this is no mark, if the grid lacks a wall or a floor.
constexpr std::size_t most_alike_marks = 4;
// In a smaller grid, too little can be seen to speak against # and its like.
constexpr std::uint64_t least_tiles_to_doubt_text = 25;

class Legend {
 public:
  Legend(const SymbolGrid& grid, const Census& census, const Alphabet& alphabet,
         const ReadContext& context)
      : grid_(grid),
        census_(census),
        alphabet_(alphabet),
        context_(context),
        given_floor_(alphabet.symbols_in(context.options.floor)),
        given_marks_(alphabet.symbols_in(context.options.start_mark) +
                     alphabet.symbols_in(context.options.goal_mark)),
        walls_(given_walls(alphabet, context.options)),
        standing_(walls_.empty() ? Standing::documented : Standing::given),
        is_matrix_(census.has_any("0") && census.has_any("1")) {
    if (walls_.empty()) walls_ = usual_walls();
    if (is_matrix_ && !census.has_any(walls_) && given_floor_.empty())
      context.fail("a maze here has 0s and 1s, but nothing that `wall` names");
    choose_floors();
    if (!census.has_any(walls_) && standing_ != Standing::given) choose_unusual_wall();
    if (census.has_any("Pp")) find_food();
  }

  Proposals propose(bool needs_rival) const {
    Proposals proposals{.standing = standing_, .ends = grid_.ends};
    read_signs(signs(), proposals.ends, context_);
    proposals.ways[0] = proposal_of(walls_);
    if (census_.count(missing_tile) > 0) require_harmless_short_rows(proposals.ends);
    for (const char symbol : floors_) require_line_if_drawn(symbol, proposals.ends);
    if (!is_weighed()) proposals.standing = Standing::given;
    if (proposals.standing == Standing::given || !needs_rival) return proposals;
    const std::string rival = rival_walls();
    proposals.ways[1] = proposal_of(rival);
    if (standing_ == Standing::documented && (rival == " " || (floors_.size() > 1 && rival != "0")))
      proposals.standing = Standing::unturnable;
    return proposals;
  }

 private:
  bool is_free(char symbol) const {
    return !has(walls_, symbol) && !has(floors_, symbol) && !has(given_marks_, symbol) &&
           symbol != missing_tile;
  }
  bool is_mark(char symbol) const { return usual_end_of(alphabet_.token_of(symbol)) != End::none; }
  Point first_of(char symbol) const { return point_at(grid_.cells.find(symbol), grid_.size); }
  // Those with no role as yet that may be walls or floor, the commonest first.
  std::string spare_symbols() const {
    std::string spare;
    std::ranges::copy_if(census_.symbols, std::back_inserter(spare), [&](char symbol) {
      return is_free(symbol) && census_.count(symbol) > (is_mark(symbol) ? most_alike_marks : 1);
    });
    return spare;
  }
  char commonest_in_border() const {
    std::string border;
    for_each_in_border(grid_.size, [&](Point at) { border += grid_.row(at.y)[at.x]; });
    return Census(border).symbols.front();
  }

  std::string usual_walls() const {
    if (is_matrix_ && has(given_floor_, '1'))
      context_.fail("`floor` names 1, which is the usual wall; give `wall` too");
    if (is_matrix_) return "1";
    for (const std::string_view usual : {"#", "%", "█", "Xx", "*"}) {
      std::string symbols = alphabet_.symbols_in(usual);
      if (census_.has_any(symbols) && !has(given_floor_ + given_marks_, symbols[0])) return symbols;
    }
    const std::string white = alphabet_.symbols_in("255");
    if (white.size() == 1 && census_.has_any(white) && census_.has_any("0")) return "0";
    const auto is_code = [](char symbol) { return has("014", symbol); };
    return census_.has_any("014") && std::ranges::all_of(spare_symbols(), is_code) ? "1" : "";
  }

  void choose_floors() {
    const bool has_codes = is_matrix_ || walls_ == "1" || walls_.find_first_of("01234") == 0;
    const std::string usual = has_codes ? "014" : has(walls_, 'X') ? " .oO*" : " .oOXx+";
    std::ranges::copy_if(census_.symbols, std::back_inserter(floors_), [&](char symbol) {
      return is_free(symbol) && has(usual + given_floor_, symbol);
    });
    if (!floors_.empty()) return;
    floors_ = spare_symbols().substr(0, 1);
    if (floors_.empty() && walls_ == "0") floors_ = alphabet_.symbols_in("255").substr(0, 1);
  }

  // Of two symbols with no usual meaning, the one that makes the border is proposed first.
  void choose_unusual_wall() {
    const char border = commonest_in_border();
    const auto is_other = [&](Point at) { return grid_.row(at.y)[at.x] != border; };
    const bool path_makes_frame = floors_.size() > 1 && has(floors_, border) &&
                                  !has(" .0", border) &&
                                  is_frame(count_in_border(grid_.size, is_other), grid_.size);
    const std::string spare = spare_symbols();
    if (spare.empty() && !path_makes_frame) return;
    standing_ = Standing::undocumented;
    walls_ = path_makes_frame ? border : spare.front();
    std::erase(floors_, walls_.front());
    if (floors_ == std::string{border} && !has(" .", border)) std::swap(walls_, floors_);
  }

  // In a Pacman layout, a dot is food and G is a ghost.
  void find_food() {
    const std::size_t dots = census_.count('.');
    const ReadOptions& given = context_.options;
    if (dots == 0 || has(given_floor_, '.') || census_.has_any("EFTBeftb") ||
        !given.goal_mark.empty())
      return;
    if (walls_ != "%" && (dots > 1 || census_.has_any("Gg"))) return;
    if (census_.has_any("G")) floors_ += 'G';
    if (!given.goals.empty()) return;
    if (dots > 1) {
      context_.fail(
          "as a Pacman layout it has {} pieces of food; give `goal_mark=.` for the nearest, "
          "`goal` for one, or `floor=.` if the dots are no food",
          dots);
    }
    std::erase(floors_, '.');
    has_food_ = true;
  }

  // A symbol of floor that stands alone may be meant for an end that is lacking.
  std::string lone_floors() const {
    const KnownEnds known =
        given_ends(context_).or_else(grid_.ends.marked).or_else(grid_.ends.stated);
    const auto ends = std::ranges::count_if(
        census_.symbols, [&](char symbol) { return has(given_marks_, symbol) || is_free(symbol); });
    if (ends + (known.start ? 1 : 0) + (known.goals.empty() ? 0 : 1) >= 2) return {};
    std::string lone;
    std::ranges::copy_if(floors_, std::back_inserter(lone), [&](char symbol) {
      return census_.count(symbol) == 1 && symbol != floors_.front() &&
             !has(" 01G" + given_floor_, symbol);
    });
    return lone;
  }

  std::vector<Sign> signs() const {
    const std::string lone = lone_floors();
    std::vector<Sign> signs;
    for (const char symbol : census_.symbols) {
      if (!is_free(symbol) && !has(given_marks_ + lone, symbol)) continue;
      const bool is_food = has_food_ && symbol == '.';
      if (!has(given_marks_, symbol)) require_possible_mark(symbol);
      for (std::size_t left = census_.count(symbol), at = 0; left > 0; --left, ++at) {
        const Point cell = point_at(at = grid_.cells.find(symbol, at), grid_.size);
        signs.push_back({is_food ? "G" : alphabet_.token_of(symbol), cell, grid_.place_of(cell)});
      }
    }
    std::ranges::sort(signs, {},
                      [](const Sign& sign) { return std::pair(sign.cell.y, sign.cell.x); });
    return signs;
  }

  void require_possible_mark(char symbol) const {
    const std::string token = alphabet_.token_of(symbol);
    const std::size_t count = census_.count(symbol);
    if (symbol == ' ')
      context_.fail(grid_.place_of(first_of(' ')), "this cell is empty; write 0 for open");
    if (symbol == Alphabet::overflow)
      context_.refuse("not a maze: it has over a hundred different values");
    const bool is_goal = usual_end_of(token) == End::goal && context_.options.goal_mark.empty();
    const std::size_t floor = floors_.empty() ? 0 : census_.count(floors_.front());
    if (count == 1 || (is_goal && count <= std::max(floor, most_alike_marks)) ||
        (usual_end_of(token) == End::start && (symbol != '2' || context_.options.start)))
      return;
    ask_for_role(symbol, "so it is no mark");
  }

  [[noreturn]] void ask_for_role(char symbol, const std::string& cause) const {
    const std::string token = alphabet_.token_of(symbol);
    const Diagnostic as_cost = parse_number<double>(token)
                                   ? Diagnostic("`costs=numbers` if the numbers are costs")
                                   : Diagnostic("`costs` if it is a kind of ground");
    context_.fail(grid_.place_of(first_of(symbol)),
                  "{} is in {}, first at {}, {}; give {} or {}, or {}", in_message(token),
                  counted(census_.count(symbol), "tile"), first_of(symbol), cause,
                  NamedOption{"floor", context_.options.floor + token},
                  NamedOption{"wall", alphabet_.text_of(walls_) + token}, as_cost);
  }

  Proposal proposal_of(const std::string& walls) const {
    const std::string blocked = census_.count(missing_tile) > 0 ? walls + missing_tile : walls;
    return {tiles_without(blocked, grid_.cells, grid_.size),
            alphabet_.text_of(walls == "Xx" ? "X" : walls)};
  }

  MarkedMaze maze_without(const std::string& walls, const Ends& ends) const {
    Messages silence;
    return settle_tiles(tiles_without(walls, grid_.cells, grid_.size), ends,
                        {context_.name, context_.options, silence});
  }

  // Among blanks or dots, O and its like are obstacles as often as a drawn path. Our own is o.
  void require_line_if_drawn(char symbol, const Ends& ends) const {
    if (!has(census_.has_any(walls_) ? "OXx+*" : "oOXx+*", symbol) || has(given_floor_, symbol) ||
        floors_.find_first_of(" .") == floors_.npos)
      return;
    const MarkedMaze as_floor = maze_without(walls_, ends);
    const Ends same{{as_floor.query.start, as_floor.query.goals}};
    std::string rest = walls_ + floors_;
    std::erase(rest, symbol);
    const std::uint64_t tiles = FloorCounts(tiles_without(rest, grid_.cells, grid_.size)).tiles;
    if (shortest_length(maze_without(rest, same)) == tiles - 1 ||
        give_same_answer(as_floor, maze_without(walls_ + symbol, same)))
      return;
    ask_for_role(symbol, "and it is no drawn path from end to end");
  }

  void require_harmless_short_rows(const Ends& ends) const {
    if (give_same_answer(maze_without(walls_ + missing_tile, ends), maze_without(walls_, ends)))
      return;
    context_.fail(grid_.place_of(first_of(missing_tile)),
                  "this row is shorter than others, and it matters how it ends; fill it out, or "
                  "give `floor= ` if short rows end in floor");
  }

  bool is_weighed() const {
    if (standing_ != Standing::documented) return true;
    const bool is_text = !census_.has_any("01");
    return census_.has_any(walls_) && given_floor_.empty() &&
           (!is_text || (!floors_.empty() && grid_.size.cells() >= least_tiles_to_doubt_text));
  }

  // The commonest floor, and any other that makes the border, as 4 does round some matrices.
  std::string rival_walls() const {
    std::string rival = is_matrix_ || floors_.empty() ? "0" : floors_.substr(0, 1);
    if (floors_.size() < 2) return rival;
    const char border = commonest_in_border();
    return has(floors_, border) && !has(rival, border) ? rival + border : rival;
  }

  const SymbolGrid& grid_;
  const Census& census_;
  const Alphabet& alphabet_;
  const ReadContext& context_;
  std::string given_floor_;
  std::string given_marks_;
  std::string walls_;
  std::string floors_;  // those that occur, the commonest first
  Standing standing_;
  bool is_matrix_;
  bool has_food_ = false;
};

}  // namespace

std::string given_walls(const Alphabet& alphabet, const ReadOptions& options) {
  if (options.wall == "light" || options.wall == "dark") return {};
  const std::string symbols = alphabet.symbols_in(options.wall);
  // A wall that this file lacks still puts the usual ones out of use.
  return symbols.empty() && !options.wall.empty() ? std::string{Alphabet::overflow} : symbols;
}

Proposals propose_tiles(const SymbolGrid& grid, const Census& census, const Alphabet& alphabet,
                        const ReadContext& context, bool needs_rival) {
  return Legend(grid, census, alphabet, context).propose(needs_rival);
}

}  // namespace mazemill
