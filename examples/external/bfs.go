// Breadth-first search, as a program that mazemill can time.
//
//	go build bfs.go && mazemill run --external mine=./bfs --solver bfs,mine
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
	queue := []point{start}
	seen := map[point]int{start: 0} // the move that led to each point
	for head := 0; head < len(queue); head++ {
		p := queue[head]
		if goals[p] {
			var path []byte
			for ; p != start; p = (point{p.x - steps[seen[p]].x, p.y - steps[seen[p]].y}) {
				path = append(path, "LURD"[seen[p]])
			}
			for i, j := 0, len(path)-1; i < j; i, j = i+1, j-1 {
				path[i], path[j] = path[j], path[i]
			}
			return "solved path=" + string(path), head + 1
		}
		for move, step := range steps {
			next := point{p.x + step.x, p.y + step.y}
			if _, isSeen := seen[next]; !isSeen && isOpen(grid, next) {
				seen[next] = move
				queue = append(queue, next)
			}
		}
	}
	return "unreachable", len(queue)
}

func main() {
	fmt.Println("mazemill 1 tiles optimal")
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
