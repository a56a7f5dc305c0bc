// The steps of a search as tokens, in the grammar of Searchformer (Lehnert and others 2024).
#include <fmt/format.h>

#include <array>
#include <cstring>
#include <utility>

#include "formats/export/table.hpp"
#include "maze/names.hpp"

namespace mazemill::exports {
namespace {

// A token with its quotes and comma, in room that is copied whole, whatever its length.
struct Token {
  Token() = default;
  explicit Token(std::string_view word)
      : length(fmt::format("\"{}\",", word).copy(text.data(), text.size())) {}

  std::array<char, 15> text{};
  std::uint8_t length = 0;
};

// Spells each number once, since most come again and again.
class Numbers {
 public:
  explicit Numbers(std::string_view prefix) : prefix_(prefix) {
    for (std::size_t number = 0; number < small_.size(); ++number) small_[number] = spelt(number);
  }

  void tell(std::size_t number, auto add) const {
    if (number < small_.size()) [[likely]] {
      return add(small_[number]);
    }
    add(spelt(number));
  }

 private:
  [[gnu::noinline]] Token spelt(std::size_t number) const {
    return Token(fmt::format("{}{}", prefix_, number));
  }

  std::string_view prefix_;
  std::array<Token, 4096> small_;
};

// `fill` is given a function that adds a token, which it may call at most so often.
void append_list(std::string_view key, std::size_t most_tokens, std::string& line, auto fill) {
  std::string room(most_tokens * sizeof(Token), '\0');
  char* end = room.data();
  fill([&](const Token& token) {
    std::memcpy(std::exchange(end, end + token.length), &token, sizeof token);
  });
  line.append(",\"").append(key).append("\":[").append(room.data(), end).back() = ']';
}

class SearchformerExporter final : public StreamExporter {
 public:
  explicit SearchformerExporter(const ExportSetup& setup) : StreamExporter(setup, "") {}

  Encoded encode(const LabelledMaze& labelled) const override {
    labelled.require_one_goal_and_a_path();
    const Raster raster = labelled.raster();
    const auto [width, height] = raster.size();
    const Point start = labelled.query.start;
    const Point goal = labelled.verdict.goal;
    // With these keys of jsonl, a line reads back and can be scored.
    std::string text = raster.spell(" #SE", "\\n");
    text.resize(text.size() - 2);
    std::string line = fmt::format(
        R"({{"maze":{},"query":{},"text":"{}","kind":"tiles","start":[{},{}],"goal":[{},{}],"text_path":"{}","path_length":{})",
        labelled.index, labelled.query_index, text, start.x, start.y, goal.x, goal.y,
        spell_path(labelled.path), labelled.path.size());
    if (const auto split = labelled.provenance.split)
      line += fmt::format(R"(,"split":"{}")", name_of(*split));
    const std::uint64_t tiles = raster.size().cells();
    line.reserve(line.size() + 8 * tiles + 32 * labelled.steps.size());  // It is seldom more.
    append_list("prompt", 3 * (2 + tiles), line, [&](auto add) {
      add_tile(Token("start"), start, add);
      add_tile(Token("goal"), goal, add);
      const Token wall("wall");
      std::vector<int> columns(width + 1);
      for (int y = 0; y < height; ++y) {
        std::size_t walls = 0;
        for (int x = 0; const Tile tile : raster.row(y)) {
          columns[walls] = x++;
          walls += static_cast<std::size_t>(tile == Tile::wall);
        }
        for (const int x : std::span(columns).first(walls)) add_tile(wall, {x, y}, add);
      }
    });
    append_list("reasoning", 5 * labelled.steps.size(), line, [&](auto add) {
      const std::array events{Token("create"), Token("close")};
      for (const auto& [event, y, x, cost, estimate] : labelled.steps) {
        add_tile(events[event], {x, y}, add);
        costs_.tell(cost, add);
        costs_.tell(estimate, add);
      }
    });
    append_list("plan", 3 * (1 + labelled.path.size()), line, [&](auto add) {
      const Token plan("plan");
      for (const Point tile : labelled.route()) add_tile(plan, tile, add);
    });
    return {std::move(line += "}\n")};
  }

 private:
  [[gnu::always_inline]] void add_tile(const Token& word, Point tile, auto add) const {
    add(word);
    coordinates_.tell(tile.x, add);
    coordinates_.tell(tile.y, add);
  }

  Numbers coordinates_{""};
  Numbers costs_{"c"};
};

}  // namespace

ExportFormat searchformer() {
  return {.name = "searchformer",
          .summary = "a JSON object a line: the prompt, A*'s steps and the plan, as tokens",
          .solver = tracing_solver,
          .moves = Moves::four,
          .solves_raster = true,
          .keeps_numbers = true,
          .labels = Labels::steps,
          .make = make_exporter<SearchformerExporter>};
}

}  // namespace mazemill::exports
