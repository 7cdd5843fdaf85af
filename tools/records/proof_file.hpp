#pragma once

#include "engine/game_state.hpp"
#include "engine/proof.hpp"
#include "tools/support/text_reader.hpp"

namespace ringside {

/// A proof with the game that leads up to it. docs/solving.md gives the format.
struct ProofFile {
  static constexpr int kFormat = 1;
  static constexpr std::size_t kMaxBytes = std::size_t{256} << 20;
  static constexpr std::size_t kMaxEarlierMoves = 10'000;

  GameState state;
  Proof proof;
};

/// Throws `std::runtime_error` if the file would be past a limit of the reader.
std::string proof_file_text(const GameState& state, const Proof& proof);

/// Throws `InputError` if the file is not a proof or is past a limit. Whether the proof holds is for
/// `check_proof` to say.
ProofFile read_proof_file(const std::string& path);
ProofFile read_proof(TextReader reader);

/// Whether a file that begins so is a proof.
bool begins_proof_file(std::string_view head);

}  // namespace ringside
