#!/usr/bin/env bash
# Draws the pictures in docs/ again.
set -euo pipefail
cd "$(dirname "$0")/.."
mazemill=build/mazemill

for name in backtracker kruskal prim wilson aldous-broder hunt-and-kill growing-tree eller sidewinder \
  binary-tree division percolation obstacles caves rooms; do
  [[ $name =~ ^(obstacles|caves|rooms)$ ]] && size=64 || size=20
  $mazemill show --generator "$name" --size "$size" --solvable --force --out "docs/pictures/$name.svg"
done
$mazemill show --generator kruskal:braid=0.5 --size 40x25 --solver bfs,dfs --visited --force \
  --out docs/pictures/bfs-dfs.png
$mazemill show --generator obstacles:density=0.05:terrain=hills --size 48x32 --seed 3 --solver bfs,astar --force \
  --out docs/pictures/terrain.png

out=$(mktemp -d)
$mazemill run --generator obstacles:density=0.1..0.35+0.05 --size 16,32 --count 100 --solvable --out "$out" \
  --external 'mine=python3 examples/external/bfs.py' --solver bfs,dfs,astar,mine
$mazemill plot "$out"
cp "$out/report/time-by-density.png" docs/pictures/
rm -r "$out"
