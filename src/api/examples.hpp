// A maze from each of a run's generators, made again and drawn with its searches, for the report.
#pragma once

#include <filesystem>
#include <map>
#include <span>
#include <string>

#include "report/kept_rows.hpp"
#include "store/run_record.hpp"

namespace mazemill {

class Examples {
 public:
  /// Takes the rows of a query; none withdraws what it has seen.
  void observe(std::span<const Row> rows);
  /// Writes a picture of each search into the folder, and returns their names and captions. A maze
  /// or a search that does not come out as its rows say is left out. No other program is run.
  Json draw(const std::filesystem::path& folder, const RunRecord& record, const RunReport& run,
            const Context& context) const;

 private:
  struct Candidate {
    KeptRows kept;
    int rivals = 0;  // solved mazes of its size that it has been held against
  };

  std::vector<const Candidate*> chosen(const RunReport& run) const;

  std::map<std::string, Candidate, std::less<>> by_generator_;
};

}  // namespace mazemill
