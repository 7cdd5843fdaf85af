#pragma once

#include "tools/cli/command.hpp"

namespace ringside {

// Each is defined in cli/commands/NAME.cpp, but `serve` in server/.
Command analyse_command();
Command bench_command();
Command deepen_command();
Command explore_command();
Command import_command();
Command moves_command();
Command openings_command();
Command perft_command();
Command play_command();
Command puzzles_command();
Command review_command();
Command selfplay_command();
Command serve_command();
Command solve_command();
Command standings_command();
Command tournament_command();
Command train_command();
Command tune_command();
Command ugi_command();
Command verify_command();

inline std::vector<Command> all_commands() {
  return {analyse_command(),    bench_command(),    deepen_command(), explore_command(), import_command(),
          moves_command(),      openings_command(), perft_command(),  play_command(),    puzzles_command(),
          review_command(),     selfplay_command(), serve_command(),  solve_command(),   standings_command(),
          tournament_command(), train_command(),    tune_command(),   ugi_command(),     verify_command()};
}

}  // namespace ringside
