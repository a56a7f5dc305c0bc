// What the jobs in jobs.hpp hand back, while they run and when they end.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "mazemill/error.hpp"
#include "mazemill/solver.hpp"

namespace mazemill {

/// After an error the job goes on, without the input or the answer that it names.
enum class Severity : std::uint8_t { note, warning, error };

struct Progress {
  double share = 0;      ///< from 0 to 1
  double rate = 0;       ///< queries a second
  bool is_over = false;  ///< set on the last call, however the job ends
};

/// Thrown by a job that was asked to stop.
class Stopped : public Error {
 public:
  Stopped() : Error("stopped") {}
};

/// Something that another program counted for itself, as in the column `count.reopened`.
struct Count {
  std::string name;
  double value = 0;
};

/// One line of results.csv. It does not own its text.
struct Row {
  std::string_view source = {};
  std::string_view generator = {};
  std::optional<std::uint64_t> seed = {};
  Kind kind = Kind::walls;
  Size size = {};
  std::uint64_t maze = 0;
  std::uint64_t layout = 0;
  std::uint64_t query = 0;
  Point start = {};
  Point goal = {};
  Moves moves = Moves::four;
  std::uint32_t repeat = 0;
  std::string_view solver = {};
  Status status = Status::solved;
  std::uint64_t path_length = 0;  ///< this and the cost mean something only if solved
  double path_cost = 0;
  std::optional<double> optimal_cost = {};
  std::optional<double> reference_cost = {};
  std::optional<std::uint64_t> expanded = {};
  std::optional<std::uint64_t> peak_frontier = {};
  std::uint64_t time_ns = 0;  ///< means nothing for a bad query, a timeout or a crash
  std::optional<std::uint64_t> generate_ns = {};
  std::vector<Count> counts = {};
  Diagonal diagonal = Diagonal::clear;
  double diagonal_cost = std::numbers::sqrt2;
  CostRule cost_rule = CostRule::enter;

  Movement movement() const { return {moves, diagonal, diagonal_cost, cost_rule}; }
  void set(const Movement& movement) {
    moves = movement.moves;
    diagonal = movement.diagonal;
    diagonal_cost = movement.diagonal_cost;
    cost_rule = movement.cost_rule;
  }

  /// Whether the answer is at odds with the cost that a scenario file publishes.
  bool differs_from_reference() const;
};

/// One query with its maze. It lasts only for the call that is given it.
struct MazeView {
  const Maze& maze;
  const Query& query;
  std::uint64_t index;  ///< the `maze` column
  std::uint64_t query_index;
  std::string_view source;
  std::string_view generator;
  std::optional<std::uint64_t> seed;
};

struct Grade {
  bool valid = false;
  bool optimal = false;  ///< any cheapest path is
  bool exact = false;    ///< equal to the label
  std::string reason = {};
};

/// One line of scores.csv.
struct Score {
  std::uint64_t maze = 0;
  std::uint64_t query = 0;
  Grade grade = {};
  std::optional<std::uint64_t> shortest_length = {};  ///< empty if there is no path
  std::string sample = {};
  /// The share of the way that lies behind it where it ends or first goes wrong, from 0 to 1.
  double progress = 0;
  Diagnostic diagnostic = {};  ///< what the grade's `reason` spells
};

/// Of the whole run, with what was done before it was resumed.
struct SolveTotals {
  bool was_finished = false;  ///< there was nothing to resume, and the rest is empty
  std::uint64_t rows = 0;
  std::uint64_t mazes = 0;  ///< generated, in every pass
  std::uint64_t draws = 0;  ///< tries at those mazes, counting any that a filter refused
  double seconds = 0;
  unsigned threads = 0;
  std::string summary_csv = {};
  std::string table = {};                 ///< the summary, as `run` prints it
  std::vector<std::string> remarks = {};  ///< on mazes with no path, faults and published costs
};

/// Of this call, which is less than the whole dataset if it resumed.
struct GenerateTotals {
  bool was_finished = false;  ///< there was nothing to resume, and the rest is empty
  std::uint64_t mazes = 0;
  std::uint64_t draws = 0;
  std::uint64_t file_bytes = 0;
  double seconds = 0;
};

/// The chance that one or more of k answers to a query is so, in the mean over the queries.
struct PassAtK {
  std::uint64_t k = 1;
  double valid = 0;
  double optimal = 0;
  double exact = 0;
};

/// The counts are of answers, with one for each query that has none.
struct ScoreTotals {
  std::uint64_t total = 0;
  std::uint64_t valid = 0;
  std::uint64_t optimal = 0;
  std::uint64_t exact = 0;
  std::string first_fault = {};         ///< why the first answer that was not valid was not
  std::string table = {};               ///< by path length, as `score` prints it
  std::vector<PassAtK> pass_at_k = {};  ///< if the answers have samples
  /// How many are not valid for each reason, the most common first.
  std::vector<std::pair<std::string, std::uint64_t>> wrong_by_reason = {};
};

}  // namespace mazemill
