// Rows that outlive the block or the line that they came from.
#pragma once

#include <set>
#include <span>
#include <string>
#include <vector>

#include "report/row.hpp"

namespace mazemill {

/// Copies of rows, with their text kept alive.
class KeptRows {
 public:
  KeptRows() = default;
  explicit KeptRows(std::span<const Row> rows) {
    for (const Row& row : rows) add(row);
  }
  KeptRows(const KeptRows&) = delete;
  KeptRows(KeptRows&&) = default;
  KeptRows& operator=(const KeptRows&) = delete;
  KeptRows& operator=(KeptRows&&) = default;
  ~KeptRows() = default;

  void add(Row row) {
    for (std::string_view* text : {&row.source, &row.generator, &row.solver}) {
      auto kept = texts_.find(*text);
      if (kept == texts_.end()) kept = texts_.emplace(*text).first;
      *text = *kept;
    }
    rows_.push_back(row);
  }

  /// A few texts stay, since the next rows will most likely have the same.
  void clear() {
    rows_.clear();
    constexpr std::size_t few = 64;
    if (texts_.size() > few) texts_.clear();
  }

  std::span<Row> rows() { return rows_; }
  std::span<const Row> rows() const { return rows_; }

 private:
  std::set<std::string, std::less<>> texts_;
  std::vector<Row> rows_;
};

}  // namespace mazemill
