// After the header line, each game is: set-up rows (1 byte), null moves (1), the length of the start (1),
// the start, the number of steps (2), and for each step best (4), played (4) and score (2). Low bytes first.

#include "tools/train/training_game.hpp"

#include <fmt/core.h>

#include "engine/error.hpp"
#include "engine/text.hpp"

namespace ringside::train {
namespace {

constexpr std::string_view kMagic = "ringside-positions";
constexpr std::string_view kFormat = "1";
constexpr std::size_t kMaxHeaderBytes = 100;

void put(std::string& bytes, std::uint64_t number, int size) {
  for (int i = 0; i < size; ++i) bytes += static_cast<char>(number >> (8 * i));
}

std::string_view take(std::string_view& bytes, std::size_t size) {
  if (bytes.size() < size) throw InputError("the positions are damaged: they end too soon");
  const std::string_view taken = bytes.substr(0, size);
  bytes.remove_prefix(size);
  return taken;
}

template <class Number>
Number take(std::string_view& bytes) {
  std::uint64_t number = 0;
  int shift = 0;
  for (const unsigned char byte : take(bytes, sizeof(Number))) {
    number |= std::uint64_t{byte} << shift;
    shift += 8;
  }
  return static_cast<Number>(number);
}

std::string checksum(std::string_view body) { return fmt::format("{:016x}", hash_text(body)); }

/// Checks the header, and returns what follows it.
std::string_view body_of(std::string_view bytes, std::string_view game) {
  const std::size_t end = bytes.substr(0, kMaxHeaderBytes).find('\n');
  const auto words = split(bytes.substr(0, end == std::string_view::npos ? 0 : end), " ");
  if (words.size() != 4 || words[0] != kMagic) throw InputError("this is not a file of training positions");
  if (words[1] != kFormat) {
    throw InputError(fmt::format("the positions have format {}, and this program reads only format {}",
                                 quote(words[1]), kFormat));
  }
  if (words[2] != game)
    throw InputError(fmt::format("the positions are of {}, not {}", quote(words[2]), game));
  const std::string_view body = bytes.substr(end + 1);
  if (words[3] != checksum(body)) throw InputError("the positions are damaged: their checksum is wrong");
  return body;
}

}  // namespace

std::string positions_bytes(std::string_view game, const std::vector<TrainingGame>& games) {
  std::string body;
  for (const TrainingGame& record : games) {
    put(body, record.variant.setup_rows, 1);
    put(body, record.variant.allow_null_moves ? 1 : 0, 1);
    put(body, record.start.size(), 1);
    body += record.start;
    put(body, record.steps.size(), 2);
    for (const TrainingGame::Step& step : record.steps) {
      put(body, step.best, 4);
      put(body, step.played, 4);
      put(body, static_cast<std::uint16_t>(step.score), 2);
    }
  }
  return fmt::format("{} {} {} {}\n", kMagic, kFormat, game, checksum(body)) + body;
}

std::vector<TrainingGame> read_positions(std::string_view bytes, std::string_view game) {
  std::vector<TrainingGame> games;
  for (std::string_view body = body_of(bytes, game); !body.empty();) {
    TrainingGame& record = games.emplace_back();
    record.variant.setup_rows = take<std::uint8_t>(body);
    record.variant.allow_null_moves = take<std::uint8_t>(body) != 0;
    const std::size_t length = take<std::uint8_t>(body);
    record.start = take(body, length);
    record.steps.resize(take<std::uint16_t>(body));
    for (TrainingGame::Step& step : record.steps) {
      step = {take<std::uint32_t>(body), take<std::uint32_t>(body), take<std::int16_t>(body)};
    }
  }
  return games;
}

}  // namespace ringside::train
