#include "tools/cli/program.hpp"
#include "tools/programs/commands.hpp"

int main(int argc, char** argv) {
  return ringside::run_program(ringside::all_commands(), {argv + 1, argv + argc});
}
