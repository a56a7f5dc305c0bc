// Reports on rows whose story is known.
#pragma once

#include <fmt/ranges.h>

#include "report/opening.hpp"
#include "report/run_pairing.hpp"
#include "report/sentences.hpp"
#include "report/summary.hpp"
#include "tests/unit/fixtures.hpp"

namespace mazemill {

struct MadeUpRun {
  std::vector<std::vector<Row>> queries;  ///< the rows of each query in each pass
  RunFacts facts = {};
};

inline Report report_on(const std::vector<MadeUpRun>& runs) {
  Report report;
  std::vector<RunIndex> indexes(runs.size());
  for (std::size_t i = 0; i < runs.size(); ++i) {
    Summary summary({}, true);
    for (const std::vector<Row>& rows : runs[i].queries) {
      if (rows.empty()) continue;
      summary.add(rows);
      indexes[i].add(rows);
    }
    report.emplace_back(runs.size() > 1 ? fmt::format("r{}", i) : "", summary.finish(),
                        runs[i].facts, registry());
    indexes[i].finish(report[i].groups);
    if (i > 0) RunIndex::pair(indexes[0], report[0], indexes[i], report[i], registry());
  }
  label_all(report);
  return report;
}

inline std::string said_of(const Report& report) {
  return fmt::to_string(fmt::join(conclusions_of(findings_of(report), report), "\n"));
}

/// A line for each row, without its empty cells.
inline std::string opening_of(const Report& report) {
  std::string text;
  for (const Table::Section& section : opening_table(findings_of(report), report).sections) {
    for (Sentences row : section.rows) {
      std::erase(row, "");
      text += fmt::format("{}\n", fmt::join(row, " | "));
    }
  }
  return text;
}

}  // namespace mazemill
