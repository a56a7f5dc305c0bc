// Two solvers, or one solver in two runs, on the queries that both answered alike.
#pragma once

#include <array>
#include <optional>
#include <span>
#include <vector>

#include "mazemill/results.hpp"
#include "report/statistics.hpp"

namespace mazemill {

/// With fewer pairs, no winner is named.
inline constexpr std::uint64_t fewest_pairs = 10;

/// Work is the cells expanded, memory is the frontier's peak, and cost is the path's.
enum class Measure : std::uint8_t { time, work, memory, cost };
inline constexpr std::array all_measures{Measure::time, Measure::work, Measure::memory,
                                         Measure::cost};

/// A search that shows that there is no path does another job, and so has figures of its own.
enum class Ending : std::uint8_t { path, no_path };
inline constexpr std::array all_endings{Ending::path, Ending::no_path};

/// Empty for a row that has no answer.
inline std::optional<Ending> ending_of(Status status) {
  if (status > Status::unreachable) return std::nullopt;
  return status == Status::solved ? Ending::path : Ending::no_path;
}

template <class Key, class Value, std::size_t Count>
struct Keyed : std::array<Value, Count> {
  Value& operator[](Key key) { return this->data()[static_cast<std::size_t>(key)]; }
  const Value& operator[](Key key) const { return this->data()[static_cast<std::size_t>(key)]; }
};
template <class Value>
using ByMeasure = Keyed<Measure, Value, all_measures.size()>;
template <class Value>
using ByEnding = Keyed<Ending, Value, all_endings.size()>;

/// NaN for each that the row does not tell.
ByMeasure<double> measures_of(const Row& row);

/// The logarithms of one time over another, query by query. The passes must come in order.
class PairedTimes {
 public:
  void add(std::uint32_t pass, double one_ns, double other_ns);
  /// Takes more of one pass.
  void merge(const PairedTimes& more);

  /// In the pass that has the most.
  std::uint64_t queries() const { return most_in_a_pass_; }
  /// A query counts once however often it was repeated. The passes give the interval only where
  /// there is one query: so few would widen it, though each pair shares its pass's drift.
  std::optional<Ratio> ratio() const;

 private:
  void count(std::uint32_t pass, std::uint64_t pairs);

  Moments logs_;
  std::uint32_t pass_ = 0;
  std::uint64_t in_this_pass_ = 0;
  std::uint64_t most_in_a_pass_ = 0;
};

/// One count or cost against another, query by query.
struct PairedCounts {
  Moments gaps;
  double sum_of_one = 0;
  double sum_of_other = 0;
  std::uint64_t lower = 0;  ///< the pairs in which the one is
  std::uint64_t higher = 0;
  Interval extremes{1, 1};  ///< of the one over the other in a pair

  /// Returns whether they differ. A pair with a NaN is passed over.
  bool add(double one, double other);
  /// Of the sums, so that it agrees with the means in the tables.
  double ratio() const {
    return sum_of_one == sum_of_other ? 1 : sum_of_one / (sum_of_other > 0 ? sum_of_other : 1);
  }
};

/// One solver's figure over another's.
struct Duel {
  double ratio = 1;
  std::uint64_t pairs = 0;
  bool is_clear = false;  ///< chance does not explain that the ratio is not 1
  bool has_differences = false;
};

/// Each of a group's solvers against each other. Many solvers have more pairs than rows, so queries
/// are held as they are until a table of every pair would be the smaller.
class Duels {
 public:
  void add(std::size_t solver, const Row& row);
  void end_query();
  /// The solvers go by their positions in the group.
  Duel between(std::size_t one, std::size_t other, Measure measure, Ending ending) const;

 private:
  struct Answer {
    std::optional<Ending> ending;
    std::uint32_t pass = 0;
    ByMeasure<double> measures = {};
  };
  struct Pairs {
    PairedTimes times;
    ByMeasure<PairedCounts> counts = {};
  };

  void add_held(std::size_t later, std::size_t earlier, ByEnding<Pairs>& pairs) const;

  std::size_t queries_held_ = 0;
  std::vector<std::vector<Answer>> held_;             // by solver
  std::vector<std::vector<ByEnding<Pairs>>> summed_;  // each solver against those before it
};

}  // namespace mazemill
