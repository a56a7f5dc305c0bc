// One search loop for both kinds of call. Unobserved, the observer does nothing and costs nothing.
#pragma once

#include "mazemill/solver.hpp"

namespace mazemill::solvers {

struct Unobserved {
  void operator()(Cell /*cell*/) const {}
};

/// Tells an observer the step that `describe` returns. With no observer, that is never worked out.
inline void tell_step(Unobserved /*observe*/, auto /*describe*/) {}
inline void tell_step(const SearchObserver& observe, auto describe) { observe.step(describe()); }

/// `Search` has `search(query, answer, observe)`, a template on the last.
template <class Search>
class Observable : public Solver {
 public:
  void solve(const Query& query, Answer& answer) final {
    static_cast<Search*>(this)->search(query, answer, Unobserved());
  }
  void solve_observed(const Query& query, Answer& answer, const SearchObserver& observe) final {
    static_cast<Search*>(this)->search(query, answer, std::cref(observe));
  }
};

}  // namespace mazemill::solvers
