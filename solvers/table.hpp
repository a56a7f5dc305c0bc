// Every built-in solver, in the order that `mazemill list` and `--solver all` take them.
#pragma once

#include <array>

#include "mazemill/solver.hpp"

namespace mazemill::solvers {

SolverInfo bfs();
SolverInfo dfs();
SolverInfo wavefront();
SolverInfo bidirectional();
SolverInfo astar();
SolverInfo dijkstra();
SolverInfo greedy();
SolverInfo jps();
SolverInfo dead_end_fill();
SolverInfo wall_follower();
SolverInfo weighted_astar();
SolverInfo automatic();
SolverInfo hierarchy();

inline constexpr std::array table{
    bfs, dfs,           wavefront,     bidirectional,  astar,     dijkstra,  greedy,
    jps, dead_end_fill, wall_follower, weighted_astar, automatic, hierarchy,
};

}  // namespace mazemill::solvers
