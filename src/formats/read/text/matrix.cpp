// Code matrices: 0 open, 1 wall, 2 start, 3 end, 4 path, as typed, printed or exported.
#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "core/strings.hpp"
#include "formats/read/text/families.hpp"
#include "formats/read/text/legend.hpp"

namespace mazemill {
namespace {

constexpr std::string_view padding = " \t,;|\"'[](){}";

constexpr auto is_padding = [] {
  std::array<bool, 256> table{};
  for (const char c : padding) table[static_cast<unsigned char>(c)] = true;
  return table;
}();

// Calls `visit(value, delimiters)` for each value, with the commas or semicolons before it.
template <class Visit>
void for_each_value(std::string_view line, Visit visit) {
  const auto pads = [&](std::size_t at) {
    return is_padding[static_cast<unsigned char>(line[at])];
  };
  // A spreadsheet that separates with semicolons or tabs may write 1,0 for 1.0.
  const std::string_view inner = trim(line, padding);
  const char delimiter = inner.find(';') != none ? ';' : inner.find('\t') != none ? '\t' : ',';
  const auto is_decimal_comma = [&](std::size_t at) {
    return delimiter != ',' && line[at] == ',' && at + 1 < line.size() && !pads(at + 1);
  };
  std::size_t delimiters = 0;
  for (std::size_t at = 0; at < line.size();) {
    if (pads(at)) {
      delimiters += static_cast<std::size_t>(line[at++] == delimiter);
      continue;
    }
    const std::size_t first = at;
    while (at < line.size() && (!pads(at) || is_decimal_comma(at))) ++at;
    visit(line.substr(first, at - first), delimiters);
    delimiters = 0;
  }
}

bool is_separated(std::string_view line) {
  const std::string_view inner = trim(line, padding);
  return has_any_of(inner, padding) || has_any_of(inner, ".");
}

std::string not_a_code(std::string_view quoted) {
  return fmt::format("{} is not a code: 0 open, 1 wall, 2 start, 3 end, 4 path", quoted);
}

// The code that a longer value such as 1.0 or 1.000e+00 stands for, or 0.
char code_of(std::string_view value) {
  if (value.find_first_of(".,+") == none) return 0;
  std::string plain(value);
  std::ranges::replace(plain, ',', '.');
  const double number = parse_number<double>(plain).value_or(-1);
  const bool is_digit = number >= 0 && number <= 9 && number == static_cast<int>(number);
  return is_digit ? static_cast<char>('0' + static_cast<int>(number)) : '\0';
}

// A row is a line, or each innermost list where a line holds several. In MATLAB's brackets,
// semicolons end rows.
Lines rows_of(const Lines& lines) {
  Lines rows;
  for (Line line : lines) {
    if (!has_any_of(line.text, "]})[")) {
      rows.push_back(line);
      continue;
    }
    const std::string_view inner = trim(line.text, padding);
    const bool is_matlab = trim(line.text).starts_with('[') && inner.find(';') != none &&
                           trim(inner.substr(0, inner.find(';'))).find_first_of(" ,") != none;
    const std::size_t length = line.text.size();
    for (std::size_t end = 0; (end = line.text.find_first_of(is_matlab ? "];" : "]})")) != none;) {
      Line row = line;
      row.text = line.text.substr(0, end);
      line.text.remove_prefix(end + 1);
      if (!is_filler(row)) rows.push_back(row);
    }
    if (line.text.size() == length || !is_filler(line)) rows.push_back(line);
  }
  trim_filler(rows);
  return rows;
}

// Data frames are saved with the columns numbered above, and often the rows numbered beside.
void drop_frame_labels(const Reading& reading, Lines& rows) {
  std::size_t columns = 0;
  bool counts_up = true;
  for_each_value(rows.front().text, [&](std::string_view value, std::size_t) {
    counts_up &= parse_number<std::size_t>(value) == columns++;
  });
  if (!counts_up || rows.size() < 2) return;
  const bool has_index = count_matrix_values(rows[1].text) == columns + 1;
  if (!has_index && columns <= 5) {
    // Up to 4 the labels are codes too, and from 3 they would pass for both ends.
    if (columns < 4 || rows.front().text.find(',') == none ||
        reading.options.input_format == "matrix")
      return;
    doubt_first_row(reading, rows.front(),
                    "this line could number the columns or be the first row; delete it if it "
                    "numbers them");
  }
  reading.assume(has_index
                     ? "the first row and column are taken for labels, since they count from 0"
                     : "the first row is taken for labels, since it counts from 0");
  rows.erase(rows.begin());
  for (std::size_t y = 0; has_index && y < rows.size(); ++y) {
    const std::string label = std::to_string(y);
    const std::size_t at = rows[y].text.find_first_not_of(padding);
    if (at == none || !rows[y].text.substr(at).starts_with(label)) {
      reading.fail(rows[y].place(), fmt::format("the row's label should be {}", label));
    }
    rows[y].text.remove_prefix(at + label.size());
  }
}

class MatrixReader {
 public:
  explicit MatrixReader(TypedMaze& typed)
      : typed_(typed), reading_(typed.reading), rows_(rows_of(typed.lines)) {
    drop_frame_labels(reading_, rows_);
    separated_ = std::ranges::any_of(rows_, is_separated, &Line::text);
    const std::string wall = typed.sheet.symbols_for(reading_.options.wall);
    legend_.set("014", Legend::Role::floor);
    legend_.set("23SsEeFfGg", Legend::Role::mark);
    legend_.set(typed.sheet.symbols_for(reading_.options.floor), Legend::Role::floor);
    legend_.set(wall.empty() ? "1" : wall, Legend::Role::wall);
    if (wall.empty()) reading_.assume_1_is_wall();
  }

  MarkedMaze read() {
    const std::size_t width = codes_of(rows_.front()).size();
    // Rows are measured first, so that one long row cannot claim memory for all the others.
    for (const Line& row : rows_) {
      if (row.text.size() < width) check_width(row, codes_of(row).size(), width);
    }
    BitGrid open(reading_.checked_size({rows_.front().number}, width, rows_.size()));
    for (int y = 0; y < open.size().height; ++y) {
      const std::string_view codes = codes_of(rows_[y]);
      check_width(rows_[y], codes.size(), width);
      legend_.read_row(codes, open.row(y), [&](std::size_t x) {
        mark(codes[x], {static_cast<int>(x), y}, rows_[y].place(offset_of(rows_[y], x)));
      });
    }
    return typed_.ends.settle_tiles(open);
  }

 private:
  std::string_view codes_of(const Line& row) {
    if (!separated_) return trim(row.text, padding);
    codes_.clear();
    offsets_.clear();
    if (take_alternate_codes(row)) return codes_;
    for_each_value(row.text, [&](std::string_view value, std::size_t delimiters) {
      const std::size_t offset = value.data() - row.text.data();
      if (codes_.empty() && row.text.substr(0, offset).find_first_of("[{(") == none)
        check_margin(row, delimiters);
      if (delimiters > 1 && !codes_.empty()) {
        reading_.fail(row.place(offset - 1), "a cell before this place is empty; write 0 for open");
      }
      const char code = value.size() == 1 ? value.front() : code_of(value);
      if (code == 0) {
        reading_.fail(row.place(offset), not_a_code(fmt::format("'{}'", value.substr(0, 20))));
      }
      codes_ += code;
      offsets_.push_back(offset);
    });
    return codes_;
  }

  // The usual row, a digit and a separator by turns, is worth a loop that has no branches.
  bool take_alternate_codes(const Line& row) {
    const std::string_view text = row.text;
    if (text.size() < 3 || text.size() % 2 == 0 || !is_padding[static_cast<unsigned char>(text[1])])
      return false;
    codes_.resize(text.size() / 2);
    char* codes = codes_.data();
    unsigned char strays = 0;
    for (std::size_t x = 0; x < text.size() / 2; ++x) {
      codes[x] = text[2 * x];
      strays |= (text[2 * x + 1] ^ text[1]) | ((text[2 * x] ^ '0') & ~7);
    }
    codes_ += text.back();
    if (strays == 0 && text.back() >= '0' && text.back() <= '9') {
      check_margin(row, 0);
      return true;
    }
    codes_.clear();
    return false;
  }

  std::size_t offset_of(const Line& row, std::size_t x) const {
    if (!separated_) return row.text.find_first_not_of(padding) + x;
    return offsets_.empty() ? 2 * x : offsets_[x];
  }

  // A table may start in any column of a spreadsheet, but all its rows in the same one.
  void check_margin(const Line& row, std::size_t empty_cells) {
    if (empty_cells == margin_.value_or(empty_cells)) {
      margin_ = empty_cells;
      return;
    }
    reading_.fail(
        row.place(),
        "this row starts after another number of empty cells than the first; write 0 for open");
  }

  void check_width(const Line& row, std::size_t found, std::size_t width) const {
    if (found == width) return;
    // What was taken for a remark may be the rest of a row.
    for (const Line& line : {row, rows_.front()}) {
      if (!line.remark.starts_with('#') ||
          count_matrix_values(line.text) + count_matrix_values(line.remark) !=
              std::max(found, width))
        continue;
      reading_.puzzle(line.place(line.text.size()), not_a_code("'#'"));
    }
    if (row.number == rows_.front().number) {
      reading_.fail({row.number},
                    fmt::format("its brackets cut this line into rows of {} and of {}",
                                counted(width, "value"), found));
    }
    reading_.fail({row.number},
                  fmt::format("this row has {}, but the one on line {} has {}{}",
                              counted(found, "value"), rows_.front().number, width,
                              found == 0 ? "; only a quite empty line separates two mazes" : ""));
  }

  void mark(char code, Point cell, Place place) {
    if (legend_.role(code) == Legend::Role::unknown) {
      reading_.puzzle(place, not_a_code(typed_.sheet.quote(code)));
    }
    if (code == '3') {
      typed_.ends.mark_goal(cell, place, code);
    } else {
      typed_.ends.mark(code == '2' ? 'S' : code, cell, place);
    }
  }

  TypedMaze& typed_;
  const Reading& reading_;
  Lines rows_;
  bool separated_ = false;
  std::optional<std::size_t> margin_;
  Legend legend_;
  std::string codes_;
  std::vector<std::size_t> offsets_;
};

}  // namespace

bool looks_like_matrix(const Lines& lines) {
  // The last lines are the ones looked at, since a header of numbers may stand above any family.
  std::size_t digits = 0;
  std::size_t tiles = 0;
  for (std::size_t y = lines.size(); y > 0 && digits + tiles < 64; --y) {
    for (const char c : lines[y - 1].text.substr(0, 256)) {
      if (c >= '0' && c <= '9') {
        ++digits;
      } else if (!is_padding[static_cast<unsigned char>(c)] && !Ends::is_mark(c)) {
        ++tiles;
      }
    }
  }
  return digits > tiles || (digits > 0 && digits == tiles && lines.back().text.find('#') == none);
}

std::size_t count_matrix_values(std::string_view line) {
  if (!is_separated(line)) return trim(line, padding).size();
  std::size_t count = 0;
  for_each_value(line, [&](std::string_view, std::size_t) { ++count; });
  return count;
}

void doubt_first_row(const Reading& reading, const Line& line, std::string_view cause) {
  reading.puzzle(line.place(), cause, "if it is a row, give `input_format` matrix",
                 [](ReadOptions& given) { given.input_format = "matrix"; });
}

MarkedMaze read_matrix(TypedMaze& typed) { return MatrixReader(typed).read(); }

}  // namespace mazemill
