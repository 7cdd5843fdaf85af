#include "tools/cli/program.hpp"

int main(int argc, char** argv) {
  std::vector<std::string> words(argv + 1, argv + argc);
  if (words != std::vector<std::string>{"--version"}) words.insert(words.begin(), "ugi");
  return ringside::cli::run_program(words);
}
