// A table file is a line with its name and format, the fields in the order of `transfer`, each with its low
// byte first, and a checksum. It is not text, because a search for a set-up must read it in a millisecond.

#include <concepts>

#include "search/core/bytes.hpp"
#include "search/theory/table.hpp"

namespace ringside::theory {
namespace {

constexpr std::string_view kMagic = "ringside-openings ";
constexpr std::string_view kFormat = "1\n";
constexpr std::size_t kChecksumBytes = 8;
constexpr std::size_t kMostSetups = 41640;
constexpr std::size_t kMostPairs = 90;
constexpr std::size_t kLongestNetworkId = 16;
constexpr std::uint32_t kMostGames = 1 << 30;

[[noreturn]] void damaged(const std::string& cause) { throw InputError("the table is damaged: " + cause); }

std::uint64_t checksum(std::string_view bytes) {
  std::uint64_t sum = 0;
  while (bytes.size() >= 8) sum = std::rotl(sum + take_number<std::uint64_t>(bytes), 29) * 0x9E3779B97F4A7C15;
  for (const char byte : bytes) sum = combine(sum, static_cast<std::uint8_t>(byte));
  return sum;
}

struct Writer {
  std::string bytes;

  void field(std::integral auto number) { put_number(bytes, number); }
  void field(Move move) { field(move.code); }
  void field(Score score) { field(static_cast<std::int16_t>(score.raw())); }
  void field(Results tally) { fields(tally.wins, tally.draws, tally.losses); }
  void fields(const auto&... all) { (field(all), ...); }
  void length(const auto& list, std::size_t /*most*/) { field(static_cast<std::uint16_t>(list.size())); }
};

struct Reader {
  std::string_view bytes;

  template <std::integral Number>
  void field(Number& number) {
    number = take_number<Number>(bytes);
  }
  void field(Move& move) { field(move.code); }
  void field(Score& score) {
    std::int16_t raw = 0;
    field(raw);
    score = Score::from_raw(raw);
  }
  void field(Results& tally) {
    fields(tally.wins, tally.draws, tally.losses);
    if ((tally.wins | tally.draws | tally.losses) >= kMostGames) damaged("it counts too many games");
  }
  void fields(auto&... all) { (field(all), ...); }
  void length(auto& list, std::size_t most) {
    std::uint16_t size = 0;
    field(size);
    if (size > most) damaged("a list is too long");
    list.resize(size);
  }
};

/// The one list of the stored fields, for both directions.
void transfer(auto& file, auto& table) {
  file.fields(table.rows, table.seed, table.effort.games, table.effort.move_nodes, table.effort.proof_nodes);
  file.length(table.network, kLongestNetworkId);
  for (auto& letter : table.network) file.field(letter);
  file.length(table.setups, kMostSetups);
  for (auto& row : table.setups) {
    file.fields(row.setup, row.lost_in_one, row.survivor, row.forced_win, row.holds_plies, row.screened_reply,
                row.estimate, row.average, row.best_reply, row.games, row.finalist);
    file.length(row.pairs, kMostPairs);
    for (auto& pair : row.pairs)
      file.fields(pair.reply, pair.proof, pair.no_result_within, pair.first_move, pair.estimate, pair.games);
  }
}

}  // namespace

std::string table_bytes(const OpeningTable& table) {
  Writer writer{std::string(kMagic).append(kFormat)};
  transfer(writer, table);
  writer.field(checksum(writer.bytes));
  return std::move(writer.bytes);
}

bool begins_table(std::string_view head) { return head.starts_with(kMagic); }

OpeningTable read_table(std::string_view bytes) {
  if (!begins_table(bytes)) throw InputError("this is not a Ringside opening table");
  const std::size_t header = kMagic.size() + kFormat.size();
  if (bytes.size() < header + kChecksumBytes) damaged("it ends too soon");
  if (!bytes.substr(kMagic.size()).starts_with(kFormat))
    throw InputError("the table has a format other than 1, which this program does not know");
  const std::string_view content = take_bytes(bytes, bytes.size() - kChecksumBytes);
  if (checksum(content) != take_number<std::uint64_t>(bytes)) damaged("its checksum is wrong");

  OpeningTable table;
  Reader reader{content.substr(header)};
  transfer(reader, table);
  if (!reader.bytes.empty()) damaged("it goes on after its last set-up");
  if (table.rows != 1 && table.rows != 2) damaged("it is for neither set-up rule");
  return table;
}

}  // namespace ringside::theory
