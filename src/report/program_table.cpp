// Puts a run's program figures into a table and into words.
#include "report/program_table.hpp"

#include <fmt/format.h>

#include "core/strings.hpp"
#include "io/readable.hpp"
#include "io/unicode.hpp"

namespace mazemill {
namespace {

std::string clock_of(const ProgramFigures& program) {
  if (program.timed_by_round_trip == 0) return program.timed_by_itself == 0 ? "-" : "its own clock";
  return program.timed_by_itself == 0 ? "round trip" : "both";
}

std::string round_trip_of(const ProgramFigures& program) {
  return program.empty_round_trip_ns
             ? readable_time(static_cast<double>(*program.empty_round_trip_ns))
             : "-";
}

std::string remark_on_clock(const ProgramFigures& program) {
  const std::uint64_t all = program.timed_by_itself + program.timed_by_round_trip;
  std::string remark =
      program.timed_by_itself == 0
          ? "its times are round trips"
          : fmt::format("{} of its {} times are round trips",
                        with_commas(program.timed_by_round_trip), with_commas(all));
  remark += ", which include reading the maze and writing the answer";
  if (program.empty_round_trip_ns) remark += "; an empty one takes " + round_trip_of(program);
  return remark;
}

void add_remarks(const ProgramFigures& program, const auto& add) {
  if (program.timed_by_round_trip > 0) add(remark_on_clock(program));
  if (program.times_not_believed > 0) {
    add(
        fmt::format("its own time was longer than the round trip for {}, and was not believed; "
                    "ns= is in nanoseconds, and for one query or maze alone",
                    counted(program.times_not_believed, "query", "queries")));
  }
  if (program.seems_to_use_wrong_unit())
    add("each of its own times is under a thousandth of the round trip; check that ns= is in "
        "nanoseconds, and covers the whole search");
  if (program.preparations_not_timed > 0)
    add("it gave no ns= with 'ready', so any work that it does on a maze before the query is not "
        "in its times");
  if (program.expanded_counts_raster_tiles)
    add("on wall mazes its expanded counts raster tiles, and so is not comparable with a count "
        "of cells");
}

}  // namespace

Table program_table(const Report& report) {
  Table::Section section;
  std::vector<std::string> notes;
  for (const RunReport& run : report) {
    for (const ProgramFigures& program : run.programs) {
      const auto bytes = static_cast<double>(program.peak_memory_bytes);
      section.rows.push_back({run.prefix() + printable(program.solver), clock_of(program),
                              round_trip_of(program), bytes > 0 ? readable_bytes(bytes) : "-",
                              program.command.empty() ? "(served)" : printable(program.command)});
      add_remarks(program, [&](const std::string& remark) {
        notes.push_back(fmt::format("{}: {}.", section.rows.back().front(), remark));
      });
    }
  }
  Table table{{{"program", true},
               {"timed by", true},
               {"empty round trip"},
               {"peak memory"},
               {"command", true}}};
  if (!section.rows.empty()) table.sections.push_back(std::move(section));
  table.notes = notes;
  return table;
}

}  // namespace mazemill
