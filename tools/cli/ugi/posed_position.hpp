#pragma once

#include "tools/cli/ugi/engine_options.hpp"

namespace ringside::ugi {

/// The position of a `setpos` command. The form of the command decides how moves are written in answers.
class PosedPosition {
 public:
  /// Reads what follows `setpos`. Throws `InputError`.
  PosedPosition(std::string_view text, const EngineOptions& options);

  const GameState& state() const { return state_; }

  /// `info ply N bestmove M score S nodes N nps N time T pv M…`
  std::string info_line(const SearchReport& report) const;

  /// `bestmove M score S time T`
  std::string bestmove_line(const SearchReport& report) const;

 private:
  std::vector<std::string> written(const std::vector<std::string>& moves) const;

  GameState state_;
  bool numbered_ = false;  ///< moves are square numbers, as in plain UGI
};

}  // namespace ringside::ugi
