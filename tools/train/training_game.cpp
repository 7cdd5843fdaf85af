// After the header line, each game is: set-up rows (1 byte), null moves (1), the length of the start (1),
// the start, the number of steps (2), and for each step best (4), played (4) and score (2). Low bytes first.

#include "tools/train/training_game.hpp"

#include <fmt/core.h>

#include "engine/text.hpp"
#include "search/core/bytes.hpp"

namespace ringside::train {
namespace {

constexpr std::string_view kMagic = "ringside-positions";
constexpr std::string_view kFormat = "1";
constexpr std::size_t kMaxHeaderBytes = 100;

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
    put_number<std::uint8_t>(body, record.variant.setup_rows);
    put_number<std::uint8_t>(body, record.variant.allow_null_moves ? 1 : 0);
    put_number<std::uint8_t>(body, record.start.size());
    body += record.start;
    put_number<std::uint16_t>(body, record.steps.size());
    for (const TrainingGame::Step& step : record.steps) {
      put_number(body, step.best);
      put_number(body, step.played);
      put_number(body, step.score);
    }
  }
  return fmt::format("{} {} {} {}\n", kMagic, kFormat, game, checksum(body)) + body;
}

std::vector<TrainingGame> read_positions(std::string_view bytes, std::string_view game) {
  std::vector<TrainingGame> games;
  for (std::string_view body = body_of(bytes, game); !body.empty();) {
    TrainingGame& record = games.emplace_back();
    record.variant.setup_rows = take_number<std::uint8_t>(body);
    record.variant.allow_null_moves = take_number<std::uint8_t>(body) != 0;
    const std::size_t length = take_number<std::uint8_t>(body);
    record.start = take_bytes(body, length);
    record.steps.resize(take_number<std::uint16_t>(body));
    for (TrainingGame::Step& step : record.steps) {
      step = {take_number<std::uint32_t>(body), take_number<std::uint32_t>(body),
              take_number<std::int16_t>(body)};
    }
  }
  return games;
}

}  // namespace ringside::train
