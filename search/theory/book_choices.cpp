#include "search/theory/book_choices.hpp"

#include <algorithm>

#include "search/theory/census.hpp"
#include "search/tree/game_tree.hpp"

namespace ringside::theory {
namespace {

constexpr std::size_t kFirmChoices = 3;

/// The census's entry for the two-row set-up that is made or answered in this position, if it is refuted.
std::optional<CensusEntry> refutation(const Position& position, Move move) {
  if (!Gyges::in_setup(position) || position.variant.setup_rows != 2) return std::nullopt;
  const CensusEntry entry =
      built_in_census().at(position.side == Side::first ? move : Move::setup(position.south_view()));
  return entry.refuted() ? std::optional(entry) : std::nullopt;
}

BookMove by_the_rules(BookMove choice, const Position& position) {
  if (position.variant.allow_null_moves) choice.value = Score::estimate(choice.value.raw());
  return choice;
}

BookMove refuted_setup(Move south, const CensusEntry& entry) {
  return {south, Score::loss_in(entry.plies + 2), entry.nodes};
}

}  // namespace

const Book* book_of(const SearchSettings& settings) {
  if (!settings.use_book) return nullptr;
  return settings.book ? settings.book.get() : &built_in_book();
}

std::vector<BookMove> book_choices(const Book& book, const Position& position, Mirrors mirrors) {
  std::vector<BookMove> listed = book.moves(position);
  std::erase_if(listed, [&](const BookMove& choice) {
    if (position.side == Side::first && refutation(position, choice.move)) return true;
    return choice.nodes == 0 && book.find(Gyges::play(position, choice.move)) == nullptr;
  });
  if (const auto entry = position.side == Side::second ? refutation(position, kNoMove) : std::nullopt) {
    std::erase_if(listed,
                  [&](const BookMove& choice) { return same_choice(position, choice.move, entry->reply); });
    // It stays first, as it is the reply that `openings` lists, so no other may claim to be faster.
    const Score win = Score::win_in(entry->plies + 1);
    for (BookMove& choice : listed) choice.value = std::min(choice.value, win);
    listed.insert(listed.begin(), {entry->reply, win, entry->nodes});
  }
  std::vector<BookMove> choices;
  for (const BookMove& choice : listed) {
    choices.push_back(by_the_rules(choice, position));
    const Move image = Gyges::mirror(choice.move);
    if (mirrors == Mirrors::merged || Gyges::mirror(position) != position) continue;
    if (Gyges::play(position, image) == Gyges::play(position, choice.move)) continue;
    choices.push_back(choices.back());
    choices.back().move = image;
  }
  return choices;
}

std::optional<BookMove> book_choice(const Book& book, const Position& position, Move move) {
  if (const auto entry = position.side == Side::first ? refutation(position, move) : std::nullopt)
    return by_the_rules(refuted_setup(move, *entry), position);
  for (BookMove choice : book_choices(book, position, Mirrors::apart)) {
    if (Gyges::play(position, choice.move) != Gyges::play(position, move)) continue;
    choice.move = move;
    return choice;
  }
  return std::nullopt;
}

BookLine choice_line(const Book& book, const Position& position, const BookMove& choice) {
  if (const auto entry = position.side == Side::first ? refutation(position, choice.move) : std::nullopt)
    return {{choice.move, entry->reply}, entry->nodes};
  return book.line(position, choice);
}

Line written_choice(const Book& book, const Position& position, const BookMove& choice) {
  return {choice.value, line_text<Gyges>(position, choice_line(book, position, choice).moves), false, true};
}

std::vector<std::array<Move, 2>> even_pairs(const Book& book, int rows) {
  const Variant variant{static_cast<std::uint8_t>(rows)};
  std::vector<std::array<Move, 2>> pairs;
  for (const BookMove& south : book.moves(Gyges::start(variant))) {
    for (const BookMove& north : book.moves(after_setup(south.move, variant))) {
      const BookNode* start =
          is_about_even(north.value) ? book.find(after_setups(south.move, north.move)) : nullptr;
      // The solver has tried every home-row pair for the built-in table.
      if (start != nullptr && (rows == 1 || start->withstood > 0)) pairs.push_back({south.move, north.move});
    }
  }
  return pairs;
}

void correct_by_book(OpeningTable& table, const Book& book) {
  std::map<std::uint32_t, std::size_t> ranks;
  for (const BookMove& south : book.moves(Gyges::start({table.rows})))
    ranks.emplace(canonical(south.move).code, ranks.size());
  for (SetupFacts& facts : table.setups) {
    const Position north = after_setup(facts.setup, {table.rows});
    if (facts.estimate.is_loss() || book.find(north) == nullptr) continue;
    const std::vector<BookMove> replies = book_choices(book, north);
    if (replies.empty()) continue;
    // The table counts plies from South's first move.
    facts.estimate = (-book.find(north)->value()).further(-1);
    facts.screened_reply = replies.front().move;
    facts.book_nodes = book.line(north, replies.front()).nodes;
    facts.book_rank = ranks[facts.setup.code];
    facts.games = {};
    for (PairFacts& pair : facts.pairs) {
      const auto is_pair = [&](const BookMove& reply) { return same_choice(north, reply.move, pair.reply); };
      const auto reply = std::ranges::find_if(replies, is_pair);
      if (reply == replies.end()) continue;
      pair.estimate = (-reply->value).further(-1);
      pair.book_nodes = book.line(north, *reply).nodes;
    }
  }
}

Score bound_for_others(const std::vector<BookMove>& choices) {
  Score bound = Score::estimate(INT16_MAX);
  for (const BookMove& choice : std::span(choices).first(std::min(choices.size(), kFirmChoices))) {
    if (!choice.value.is_proved()) bound = Score::estimate(choice.value.raw() - 1);
  }
  return bound;
}

}  // namespace ringside::theory
