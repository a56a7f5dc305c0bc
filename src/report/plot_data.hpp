// What the plotting program is handed. It draws; every figure in it was worked out here.
#pragma once

#include <filesystem>
#include <map>
#include <span>
#include <string>
#include <vector>

#include "io/json.hpp"
#include "mazemill/rng.hpp"
#include "report/kept_rows.hpp"
#include "report/wording.hpp"

namespace mazemill {

/// An even random sample of each run's solved rows, for scatter plots.
class RowSample {
 public:
  void observe(std::size_t run, std::span<const Row> rows);
  std::string csv(const Report& report) const;

 private:
  struct Reservoir {
    std::uint64_t seen = 0;
    Rng rng{0};
    std::vector<KeptRows> queries;
  };
  std::map<std::size_t, Reservoir> runs_;
};

/// Writes groups.csv, totals.csv, sample.csv and report.json, which holds `more` too.
void write_plot_data(const std::filesystem::path& folder, const Report& report,
                     const Findings& findings, const Sentences& conclusions,
                     const RowSample& sample, const Json& more);

}  // namespace mazemill
