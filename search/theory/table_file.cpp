// A table, a census or a book is a line with its name and format, the fields in the order of `transfer`, each
// with its low byte first, and a checksum. It is not text, because a search for a set-up must read it in a
// millisecond.

#include <concepts>

#include "engine/gyges/setups.hpp"
#include "search/core/bytes.hpp"
#include "search/theory/book.hpp"
#include "search/theory/census.hpp"

namespace ringside::theory {
namespace {

constexpr std::string_view kTableMagic = "ringside-openings ";
constexpr std::string_view kCensusMagic = "ringside-census ";
constexpr std::string_view kBookMagic = "ringside-book ";
constexpr std::string_view kFormat = "1\n";
constexpr std::size_t kChecksumBytes = 8;
constexpr std::size_t kMostPairs = 90;
constexpr std::size_t kLongestNetworkId = 16;
constexpr std::uint32_t kMostGames = 1 << 30;

[[noreturn]] void damaged(const std::string& cause) { throw InputError("the file is damaged: " + cause); }

std::uint64_t checksum(std::string_view bytes) {
  std::uint64_t sum = 0;
  while (bytes.size() >= 8) sum = std::rotl(sum + take_number<std::uint64_t>(bytes), 29) * 0x9E3779B97F4A7C15;
  for (const char byte : bytes) sum = combine(sum, static_cast<std::uint8_t>(byte));
  return sum;
}

struct Writer {
  std::string bytes;

  void field(std::integral auto number) { put_number(bytes, number); }
  void field(Side side) { field(static_cast<std::uint8_t>(side)); }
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
  void field(Side& side) { side = take_number<std::uint8_t>(bytes) == 0 ? Side::first : Side::second; }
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
  file.length(table.setups, Census::kSize);
  for (auto& row : table.setups) {
    file.fields(row.setup, row.lost_in_one, row.survivor, row.forced_win, row.holds_plies, row.screened_reply,
                row.estimate, row.average, row.best_reply, row.games, row.finalist);
    file.length(row.pairs, kMostPairs);
    for (auto& pair : row.pairs)
      file.fields(pair.reply, pair.proof, pair.no_result_within, pair.first_move, pair.estimate, pair.games);
  }
}

void transfer_census(auto& file, auto& census) {
  for (auto& entry : census.entries) file.fields(entry.reply, entry.plies, entry.nodes);
}

void transfer_node(auto& file, auto& key, auto& node) {
  file.fields(key.rings[0], key.rings[1], key.rings[2], key.side, key.setup_rows, node.nodes, node.withstood,
              node.others_lose_in);
  file.length(node.moves, Census::kSize);
  for (auto& listed : node.moves) file.fields(listed.move, listed.score, listed.nodes, listed.value);
}

std::string file_bytes(std::string_view magic, auto&& write) {
  Writer writer{std::string(magic).append(kFormat)};
  write(writer);
  return with_checksum(std::move(writer.bytes));
}

/// Checks all but the fields, which are for `read`.
void read_fields(std::string_view bytes, std::string_view magic, const std::string& what, auto&& read) {
  if (!bytes.starts_with(magic)) throw InputError("this is not a Ringside " + what);
  const std::size_t header = magic.size() + kFormat.size();
  if (bytes.size() < header + kChecksumBytes) damaged("it ends too soon");
  if (!bytes.substr(magic.size()).starts_with(kFormat))
    throw InputError("the " + what + " has a format other than 1, which this program does not know");
  const std::string_view content = take_bytes(bytes, bytes.size() - kChecksumBytes);
  if (checksum(content) != take_number<std::uint64_t>(bytes)) damaged("its checksum is wrong");
  Reader reader{content.substr(header)};
  read(reader);
  if (!reader.bytes.empty()) damaged("it goes on after its last entry");
}

Book read_sound_book(std::string_view bytes) {
  Book book;
  read_fields(bytes, kBookMagic, "opening book", [&](Reader& reader) {
    while (!reader.bytes.empty()) {
      BookKey key;
      BookNode node;
      transfer_node(reader, key, node);
      book.nodes.emplace_hint(book.nodes.end(), key, std::move(node));
    }
  });
  return book;
}

bool has_rings(const gyges::Board& board, int each, gyges::Bitboard squares) {
  const auto has_size = [&](int size) { return std::popcount(board.rings(size) & squares) == each; };
  return std::ranges::all_of(gyges::kSizes, has_size) && std::popcount(board.occupied()) == 3 * each &&
         (board.occupied() & ~squares) == 0;
}

bool is_legal_key(const BookKey& key) {
  const Position position = key.position();
  if (key.setup_rows > 2 || BookKey::of(position) != key) return false;
  if (key.setup_rows == 0) return has_rings(position.board, 4, gyges::kBoard);
  return (position.board.occupied() & ~gyges::kBoard) == 0 &&
         has_rings(position.south_view(), key.side == Side::first ? 0 : 2, gyges::rows_up_to(key.setup_rows));
}

void check_node(const BookKey& key, const BookNode& node) {
  if (!is_legal_key(key)) damaged("it has an illegal position");
  if (node.moves.empty()) damaged("a position has no moves");
  const std::vector<Move> legal =
      key.setup_rows == 0 ? Gyges::legal_moves(key.position()) : std::vector<Move>{};
  for (const BookMove& listed : node.moves) {
    const gyges::Board rings = listed.move.setup_rings();
    const bool is_setup =
        listed.move == Move::setup(rings) && has_rings(rings, 2, gyges::rows_up_to(key.setup_rows));
    if (key.setup_rows == 0 ? std::ranges::count(legal, listed.move) == 0 : !is_setup)
      damaged("it has an illegal move");
    const Score score = listed.score;
    if (score.is_proved() ? score.plies() < 1 : score != Score::estimate(score.raw()))
      damaged("it has an impossible score");
  }
}

}  // namespace

std::string with_checksum(std::string content) {
  put_number(content, checksum(content));
  return content;
}

bool begins_book(std::string_view head) { return head.starts_with(kBookMagic); }

std::string book_bytes(const Book& book) {
  return file_bytes(kBookMagic, [&](Writer& writer) {
    for (const auto& [key, node] : book.nodes) transfer_node(writer, key, node);
  });
}

Book read_book(std::string_view bytes) {
  Book book = read_sound_book(bytes);
  for (const auto& [key, node] : book.nodes) check_node(key, node);
  book.minimax();
  return book;
}

// A test puts it through `read_book`.
const Book& built_in_book() {
  static const Book book = read_sound_book(embedded::opening_table("gyges.book"));
  return book;
}

bool begins_table(std::string_view head) { return head.starts_with(kTableMagic); }
bool begins_census(std::string_view head) { return head.starts_with(kCensusMagic); }

std::string table_bytes(const OpeningTable& table) {
  return file_bytes(kTableMagic, [&](Writer& writer) { transfer(writer, table); });
}

std::string census_bytes(const Census& census) {
  return file_bytes(kCensusMagic, [&](Writer& writer) { transfer_census(writer, census); });
}

OpeningTable read_table(std::string_view bytes) {
  OpeningTable table;
  read_fields(bytes, kTableMagic, "opening table", [&](Reader& reader) { transfer(reader, table); });
  if (table.rows != 1 && table.rows != 2) damaged("it is for neither set-up rule");
  return table;
}

Census read_census(std::string_view bytes) {
  Census census;
  read_fields(bytes, kCensusMagic, "census", [&](Reader& reader) { transfer_census(reader, census); });
  return census;
}

}  // namespace ringside::theory
