// Reads answers from CSV, JSON, arrays and memory.
#include "formats/read/answers.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <atomic>
#include <boost/algorithm/string/predicate.hpp>
#include <cmath>
#include <map>
#include <mutex>
#include <nlohmann/json.hpp>

#include "core/strings.hpp"
#include "io/csv_reader.hpp"
#include "io/json.hpp"
#include "io/npy.hpp"
#include "io/unicode.hpp"
#include "mazemill/error.hpp"

namespace mazemill {
namespace {

GivenAnswer from_letters(std::string_view text) {
  GivenAnswer answer;
  answer.says_unreachable = boost::iequals(trim(text), "unreachable", std::locale::classic());
  for (std::size_t i = 0; i < text.size() && !answer.says_unreachable; ++i) {
    if (text[i] == ' ' || text[i] == ',') continue;
    const std::size_t move =
        std::min(move_letters.find(text[i]), std::string_view("lurd").find(text[i]));
    if (move == std::string_view::npos) {
      std::string_view rest = text.substr(i);
      std::string symbol;
      append_utf8(take_character(rest), symbol);
      return {.fault = fmt::format("malformed: '{}' is not a move", symbol)};
    }
    answer.moves.push_back(static_cast<Move>(move));
  }
  return answer;
}

GivenAnswer from_cells(const Json& cells) {
  GivenAnswer answer;
  Point at;
  for (const Json& cell : cells) {
    const auto is_coordinate = [](const Json& n) {
      return n.is_number_unsigned() && n <= Maze::max_side;
    };
    if (!cell.is_array() || cell.size() != 2 || !std::ranges::all_of(cell, is_coordinate)) {
      return {.fault = "malformed: a cell is not [x, y]"};
    }
    const Point next{cell[0].get<int>(), cell[1].get<int>()};
    if (answer.first_cell) {
      const auto* step = std::ranges::find(move_steps, Point{next.x - at.x, next.y - at.y});
      if (step == move_steps.end())
        return {.fault = fmt::format("the path jumps to {},{}", next.x, next.y)};
      answer.moves.push_back(static_cast<Move>(step - move_steps.begin()));
    } else {
      answer.first_cell = next;
    }
    at = next;
  }
  return answer;
}

GivenAnswer from_json(const Json& path) {
  if (path.is_string()) return from_letters(path.get<std::string>());
  if (path.is_null()) return {.says_unreachable = true};
  if (!path.is_array()) return {.fault = "malformed: the path is neither text nor a list"};
  if (path.empty() || !std::ranges::all_of(path, &Json::is_string)) return from_cells(path);
  return from_letters(fmt::to_string(fmt::join(path.get<std::vector<std::string>>(), "")));
}

class ListedAnswers final : public Answers {
 public:
  explicit ListedAnswers(Messages& messages) : messages_(messages) {}

  void read_csv(std::shared_ptr<InputFile> file, const std::string& encoding) {
    CsvReader csv(std::move(file), {"maze", "path"}, encoding);
    const CsvReader::Column maze = csv.column("maze");
    const CsvReader::Column path = csv.column("path");
    const auto query = csv.find("query");
    for (bool more = true; more;) {
      const bool is_read = unattributed<CsvReader::BadRow>([&] {
        more = csv.next_row();
        if (!more) return;
        if (const std::string doubt = csv.hidden_rows(maze); !doubt.empty())
          messages_.warning("rows within quotes", doubt);
        const auto index = csv.whole(maze);
        if (!index) csv.fail(maze, "the value is missing");
        add(*index, query ? csv.whole(*query).value_or(0) : 0,
            csv.is_overlong() ? GivenAnswer{"malformed: the row has more fields than the header"}
                              : from_letters(csv.text(path)));
      });
      if (!is_read) csv.keep_first_line();
    }
  }

  void read_json_lines(const std::string& name, std::string_view text) {
    std::size_t number = 0;
    for (const std::string_view line : split(text, '\n')) {
      const std::string place = fmt::format("{}: line {}", name, ++number);
      if (trim(line).empty()) continue;
      unattributed([&] { add_object(parse_json_object(line, place), place); });
    }
  }

  void read_json_list(const std::string& name, const std::string& text) {
    const Json list = parse_json_object(R"({"answers":)" + text + '}', name)["answers"];
    for (std::size_t i = 0; i < list.size(); ++i) {
      unattributed([&] { add_object(list[i], fmt::format("{}: item {}", name, i + 1)); });
    }
  }

  void add(std::uint64_t maze, std::uint64_t query, GivenAnswer answer) {
    if (answers_.contains({maze, query})) answer = {.fault = "answered more than once"};
    answers_[{maze, query}] = std::move(answer);
  }

  bool empty() const { return answers_.empty(); }

  GivenAnswer find(std::uint64_t /*position*/, std::uint64_t maze, std::uint64_t query) override {
    const auto found = answers_.find({maze, query});
    if (found == answers_.end()) return {.fault = "missing"};
    ++used_;
    return found->second;
  }

  std::uint64_t unused() const override {
    return answers_.size() - std::min<std::uint64_t>(used_, answers_.size());
  }

 private:
  // A line that names no maze cannot be graded. Its maze will count as missing.
  template <class Fault = Error, class Read>
  bool unattributed(Read read) {
    try {
      read();
      return true;
    } catch (const Fault& error) {
      if (++unreadable_ > 1'000'000) throw;
      messages_.warning("unreadable answers",
                        std::string(error.what()) + "; the line answers no maze");
      return false;
    }
  }

  void add_object(const Json& object, const std::string& place) {
    const auto whole = [&](const char* key, const Json& fallback) {
      const Json value = object.is_object() ? object.value(key, fallback) : Json();
      const double number =
          parse_number<double>(value.is_string() ? value.get<std::string>() : json_line(value))
              .value_or(-1);
      if (number >= 0 && number < 0x1p53 && number == std::floor(number))
        return static_cast<std::uint64_t>(number);
      throw Error(fmt::format("{}: \"{}\" is missing or not a whole number", place, key));
    };
    const std::uint64_t maze = whole("maze", nullptr);
    add(maze, whole("query", 0),
        object.contains("path") ? from_json(object["path"])
                                : GivenAnswer{"malformed: there is no \"path\""});
  }

  Messages& messages_;
  std::map<std::pair<std::uint64_t, std::uint64_t>, GivenAnswer> answers_;
  std::atomic<std::uint64_t> used_ = 0;
  std::uint64_t unreadable_ = 0;
};

class ArrayAnswers final : public Answers {
 public:
  explicit ArrayAnswers(std::shared_ptr<InputFile> file) : array_(std::move(file)) {}

  GivenAnswer find(std::uint64_t position, std::uint64_t /*maze*/,
                   std::uint64_t /*query*/) override {
    if (position >= array_.rows() || array_.row_size() == 0) return {.fault = "missing"};
    const std::scoped_lock lock(mutex_);
    ++used_;
    return {.tiles = array_.row(position)};
  }

  bool is_by_position() const override { return true; }
  std::uint64_t unused() const override { return array_.rows() - used_; }

 private:
  NpyReader array_;
  std::mutex mutex_;
  std::uint64_t used_ = 0;
};

}  // namespace

std::unique_ptr<Answers> open_answers(const std::string& path, const std::string& encoding,
                                      Messages& messages) {
  auto file = std::make_shared<InputFile>(path);
  if (file->peek(npy_mark.size()) == npy_mark)
    return std::make_unique<ArrayAnswers>(std::move(file));
  auto answers = std::make_unique<ListedAnswers>(messages);
  const std::string start = '\n' + clean_start(file->peek(4096), encoding);
  const std::string_view content = trim(start, " \t\n");
  if (content.starts_with('[')) {
    answers->read_json_list(path, clean_text(file->read_rest(), path, encoding));
  } else if (content.empty() || content.starts_with('{') || start.find("\n{\"") != start.npos) {
    answers->read_json_lines(path, clean_text(file->read_rest(), path, encoding));
  } else {
    answers->read_csv(std::move(file), encoding);
  }
  if (answers->empty())
    messages.warning("no answers", path + ": there are no answers in this file");
  return answers;
}

std::unique_ptr<Answers> answers_from(std::span<const Attempt> attempts, Messages& messages) {
  auto answers = std::make_unique<ListedAnswers>(messages);
  for (const auto& [maze, query, path, tiles] : attempts)
    answers->add(maze, query, tiles.empty() ? from_letters(path) : GivenAnswer{.tiles = tiles});
  return answers;
}

}  // namespace mazemill
