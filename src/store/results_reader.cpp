// Parses rows of results, and puts sorted ones back in order.
#include "store/results_reader.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <atomic>
#include <filesystem>
#include <map>
#include <tuple>
#include <unordered_set>

#include "engine/threads.hpp"
#include "maze/hash.hpp"
#include "mazemill/error.hpp"
#include "report/kept_rows.hpp"
#include "store/row_reader.hpp"

namespace mazemill {
namespace {

// Either amount stays in a core's own cache.
constexpr std::size_t bytes_at_a_time = 1 << 17;
constexpr std::size_t rows_at_a_time = 1 << 10;

// Is given the rows in order, some at a time, until it returns false.
using RowTaker = std::function<bool(std::span<const Row>)>;

// Leaves the reader at the first lines that cannot be read by themselves: they have a fault, or end
// inside quotation marks. Read as a part of the whole, they get the right message, or need none.
bool take_side_by_side(RowReader& whole, const RowTaker& take) {
  struct Piece {
    std::size_t bytes = 0;
    std::optional<RowReader> reader;
    std::vector<Row> rows;
  };
  std::vector<Piece> pieces(slots_a_thread * threads_here());
  std::uint64_t position = whole.table().bytes_read();
  std::uint64_t lines = 0;
  std::atomic<bool> is_over = false;
  bool wants_more = true;
  const auto cut = [&](std::size_t slot) {
    std::string text = whole.table().take_lines(bytes_at_a_time);
    pieces[slot].bytes = text.size();
    pieces[slot].reader.emplace(whole, std::move(text));
    return pieces[slot].bytes > 0 && !is_over;
  };
  const auto parse = [&](std::size_t slot) {
    try {
      pieces[slot].reader->read(pieces[slot].rows, SIZE_MAX);
    } catch (const Error&) {
      pieces[slot].reader.reset();
    }
  };
  const auto hand_on = [&](std::size_t slot) {
    Piece& piece = pieces[slot];
    is_over = is_over || !piece.reader || !(wants_more = take(piece.rows));
    if (is_over) return;
    position += piece.bytes;
    lines += piece.reader->table().line() - 1;
  };
  run_stages(pieces.size(), {cut, parse, hand_on});
  whole.table().go_back(position, lines);
  return wants_more;
}

bool take_rows(const std::string& path, const std::string& encoding, const RowTaker& take) {
  RowReader reader(path, encoding);
  if (threads_here() > 1 && reader.table().can_go_back() && !take_side_by_side(reader, take))
    return false;
  for (std::vector<Row> rows; reader.read(rows, rows_at_a_time), !rows.empty();) {
    if (!take(rows)) return false;
  }
  return true;
}

bool is_same_query(const Row& a, const Row& b) {
  return std::tie(a.maze, a.query, a.repeat, a.layout, a.source, a.generator) ==
             std::tie(b.maze, b.query, b.repeat, b.layout, b.source, b.generator) &&
         a.movement() == b.movement();
}

// Gathers rows into queries.
class Gatherer {
 public:
  Gatherer(const std::string& path, const QueryVisitor& visit, bool is_as_written)
      : path_(path), visit_(visit), is_as_written_(is_as_written) {}

  // The last query is kept, since more of its rows may follow.
  void add(std::span<const Row> rows) {
    for (; !rows.empty() && goes_on(last_.rows(), rows.front()); rows = rows.subspan(1))
      last_.add(rows.front());
    if (rows.empty()) return;
    flush();
    for (std::size_t count = 1; count < rows.size(); ++count) {
      if (goes_on(rows.first(count), rows[count])) continue;
      visit_(rows.first(count));
      rows = rows.subspan(std::exchange(count, 0));
    }
    for (const Row& row : rows) last_.add(row);
  }

  void flush() {
    if (!last_.rows().empty()) visit_(last_.rows());
    last_.clear();
  }

 private:
  bool goes_on(std::span<const Row> query, const Row& row) const {
    if (query.empty() || !is_same_query(query.back(), row)) return false;
    if (std::ranges::count(query, row.solver, &Row::solver) == 0) return true;
    // Version 1.0.0 kept an export's ids even where they repeat.
    if (is_as_written_ && row.source.ends_with("grids.npy")) return false;
    throw Error(fmt::format("{}: maze {} has two rows for {} in pass {}; give the runs separately",
                            path_, row.maze, row.solver, row.repeat));
  }

  const std::string& path_;
  const QueryVisitor& visit_;
  bool is_as_written_;
  KeptRows last_;
};

// We write pass after pass, in each one source after another, and in each of those rising queries.
class OrderCheck {
 public:
  bool operator()(const Row& row) {
    if (row.repeat < pass_) return false;
    if (std::exchange(pass_, row.repeat) < row.repeat) met_.clear();
    const auto before = std::exchange(query_, {row.maze, row.query});
    if (!met_.empty() && row.source == source_) return before <= query_;
    return met_.insert(hash_of(source_ = row.source)).second;
  }

 private:
  std::uint32_t pass_ = 0;
  std::unordered_set<std::uint64_t> met_;  // the sources of this pass
  std::string source_;
  std::pair<std::uint64_t, std::uint64_t> query_;
};

bool stream_in_order(const std::string& path, const std::string& encoding,
                     const QueryVisitor& visit) {
  Gatherer gatherer(path, visit, true);
  OrderCheck is_in_order;
  const bool is_whole = take_rows(path, encoding, [&](std::span<const Row> rows) {
    if (!std::ranges::all_of(rows, std::ref(is_in_order))) return false;
    gatherer.add(rows);
    return true;
  });
  if (is_whole) gatherer.flush();
  return is_whole;
}

void sort_in_memory(const std::string& path, const std::string& encoding,
                    const QueryVisitor& visit) {
  KeptRows all;
  std::map<const char*, std::size_t> first_seen;  // equal kept texts share an address
  take_rows(path, encoding, [&](std::span<const Row> rows) {
    for (const Row& row : rows) {
      all.add(row);
      first_seen.try_emplace(all.rows().back().source.data(), first_seen.size());
      first_seen.try_emplace(all.rows().back().solver.data(), first_seen.size());
    }
    return true;
  });
  std::ranges::sort(all.rows(), {}, [&](const Row& row) {
    return std::tuple(row.repeat, first_seen[row.source.data()], row.maze, row.query, row.generator,
                      row.layout, row.movement(), first_seen[row.solver.data()]);
  });
  Gatherer gatherer(path, visit, false);
  gatherer.add(all.rows());
  gatherer.flush();
}

}  // namespace

std::function<bool(Row&)> rows_as_they_stand(const std::string& path, std::uint64_t bytes) {
  return [reader = std::make_shared<RowReader>(path, ""), bytes,
          one = std::vector<Row>()](Row& row) mutable {
    reader->read(one, reader->table().bytes_read() < bytes ? 1 : 0);
    if (!one.empty()) row = one.front();
    return !one.empty();
  };
}

void read_results(const std::string& path, const QueryVisitor& visit,
                  const std::function<void()>& start_over, const std::string& encoding,
                  unsigned threads) {
  constexpr std::uint64_t bytes_worth_a_thread = 1 << 20;
  std::error_code not_a_file;
  const bool is_long =
      std::filesystem::file_size(path, not_a_file) > bytes_worth_a_thread && !not_a_file;
  with_threads(is_long ? threads : 1, [&] {
    if (stream_in_order(path, encoding, visit)) return;
    if (!InputFile(path).size()) {
      throw Error(fmt::format(
          "{}: the rows have been reordered, which needs a file that can be read twice", path));
    }
    start_over();
    sort_in_memory(path, encoding, visit);
  });
}

}  // namespace mazemill
