#include "mazemill/cli.hpp"

int main(int argc, char** argv) {
  return mazemill::run_cli(argc, argv, mazemill::builtin_registry());
}
