#include "tools/standings/game_hashes.hpp"

#include <fmt/core.h>

#include "engine/text.hpp"

namespace ringside {

std::uint64_t hash_moves(const GameRecord& record) {
  std::uint64_t hash = hash_text(record.start);
  for (const std::string& move : record.moves) hash = combine(hash, hash_text(move));
  return hash;
}

std::uint64_t hash_identity(const GameRecord& record) {
  if (!record.run.empty()) return combine(hash_text(record.run), record.id);
  const std::string heading = fmt::format("{}\n{}\n{}\n{}", record.first, record.second,
                                          record.seed.value_or(0), result_text(record.ending->result));
  return combine(combine(hash_text(heading), hash_moves(record)), record.id);
}

std::uint64_t hash_pair(const GameRecord& record) {
  const std::uint64_t number = record.pair ? *record.pair : combine(hash_text(record.start), record.id / 2);
  return combine(combine(hash_text(record.run), number), hash_text(record.first) + hash_text(record.second));
}

}  // namespace ringside
