// Depth-first search, as a program that mazemill can time.
//
//	go build dfs.go && mazemill run --external mine=./dfs --solver dfs,mine
package main

import (
	"bufio"
	"fmt"
	"os"
	"strconv"
	"strings"
	"time"
)

type point struct{ x, y int }

var steps = []point{{-1, 0}, {0, -1}, {1, 0}, {0, 1}} // L, U, R, D

func isOpen(grid []string, p point) bool {
	return p.y >= 0 && p.y < len(grid) && p.x >= 0 && p.x < len(grid[0]) && grid[p.y][p.x] == '0'
}

// search returns the answer, and how many tiles were expanded.
func search(grid []string, start point, goals map[point]bool) (string, int) {
	seen := map[point]bool{}
	var path []byte
	var visit func(p point) bool
	visit = func(p point) bool {
		seen[p] = true
		if goals[p] {
			return true
		}
		for move, step := range steps {
			if next := (point{p.x + step.x, p.y + step.y}); isOpen(grid, next) && !seen[next] {
				if path = append(path, "LURD"[move]); visit(next) {
					return true
				}
				path = path[:len(path)-1]
			}
		}
		return false
	}
	if visit(start) {
		return "solved path=" + string(path), len(seen)
	}
	return "unreachable", len(seen)
}

func main() {
	fmt.Println("mazemill 1 tiles")
	lines := bufio.NewScanner(os.Stdin)
	lines.Buffer(nil, 1<<30)
	var grid []string
	for lines.Scan() {
		words := strings.Fields(lines.Text())
		number := func(i int) int { n, _ := strconv.Atoi(words[i]); return n }
		if words[0] == "maze" {
			for grid = nil; len(grid) < number(2) && lines.Scan(); {
				grid = append(grid, lines.Text())
			}
			fmt.Println("ready ns=0") // reading a maze is no part of solving it
			continue
		}
		goals := map[point]bool{}
		for i := 4; i < len(words); i += 2 {
			goals[point{number(i), number(i + 1)}] = true
		}
		began := time.Now()
		answer, expanded := search(grid, point{number(2), number(3)}, goals)
		fmt.Printf("%s expanded=%d ns=%d\n", answer, expanded, time.Since(began).Nanoseconds())
	}
}
