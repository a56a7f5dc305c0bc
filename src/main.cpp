// The program: the command line over the built-in algorithms.
#include "mazemill/cli.hpp"

int main(int argc, char** argv) {
  return mazemill::run_cli(argc, argv, mazemill::builtin_registry());
}
