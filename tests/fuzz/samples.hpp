#pragma once

#include <string>
#include <vector>

// Sound inputs of each kind, which between them use most of its grammar.
namespace ringside::fuzz::samples {

std::vector<std::string> positions();

/// A position, and then one move a line.
std::vector<std::string> moves();

std::vector<std::string> games();
std::vector<std::string> exports();
std::vector<std::string> players();
std::vector<std::string> ugi();

/// Only the header: see `blank_weights`.
std::vector<std::string> networks();

/// The rest of the smallest Rushi network. Mutations that were spread over it would seldom hit the header.
const std::string& blank_weights();

std::vector<std::string> proofs();

/// Without the checksum, which hardly any mutation would get past.
std::vector<std::string> books();

}  // namespace ringside::fuzz::samples
