// For front ends that start an engine without arguments.
#include "tools/cli/program.hpp"
#include "tools/programs/commands.hpp"

int main(int argc, char** argv) {
  std::vector<std::string> words(argv + 1, argv + argc);
  if (words != std::vector<std::string>{"--version"}) words.insert(words.begin(), "ugi");
  return ringside::run_program({ringside::ugi_command()}, words);
}
