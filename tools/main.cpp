#include "tools/cli/program.hpp"

int main(int argc, char** argv) { return ringside::cli::run_program({argv + 1, argv + argc}); }
