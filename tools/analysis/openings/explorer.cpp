#include "tools/analysis/openings/explorer.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "engine/games.hpp"
#include "engine/gyges/notation.hpp"
#include "engine/text.hpp"
#include "search/library/searcher.hpp"
#include "search/theory/book_choices.hpp"
#include "tools/analysis/openings/rankings.hpp"

namespace ringside::theory {
namespace {

constexpr std::uint64_t kExploringNodes = 100'000;
constexpr std::uint64_t kNodesForPlayedMove = 4096;

std::uint64_t mirror_key_after(GameState state, const std::string& move) {
  state.play(move);
  return state.mirror_key();
}

/// A match may begin its games after the set-ups, which can then be read off the board.
GameState with_setups(const GameRecord& record) {
  GameState played = record.replay();
  if (record.game != Gyges::kName) return played;
  const Position start = played.history<Gyges>().positions().front();
  GameState whole(record.game, record.variant);
  try {
    for (const gyges::Board& half : {start.board, start.board.flipped()})
      whole.play(setup_name(Move::setup(half.only(gyges::rows_up_to(2)))));
  } catch (const InputError&) {
    return played;
  }
  if (whole.history<Gyges>().position() != start) return played;
  for (const std::string& move : record.moves) whole.play(move);
  return whole;
}

/// The first move that a game made in the position of `state`, as it is written there.
std::optional<std::string> move_made_in(const GameState& state, const GameState& game) {
  return with_history(game, [&]<Game G>(const History<G>& history) -> std::optional<std::string> {
    const auto& root = state.history<G>().position();
    for (std::size_t ply = 0; ply < history.moves().size(); ++ply) {
      auto position = history.positions()[ply];
      if constexpr (requires { position.variant; }) position.variant = root.variant;
      if (position == root) return G::move_text(root, history.moves()[ply]);
      if (G::mirror(position) == root) return G::move_text(root, G::mirror(history.moves()[ply]));
    }
    return std::nullopt;
  });
}

const Book* book_for(std::string_view game, const SearchSettings& settings) {
  return game == Gyges::kName ? book_of(settings) : nullptr;
}

class Explorer {
 public:
  Explorer(const MoveResults& results, const ExploreSettings& settings, const Control& control)
      : results_(results),
        state_(results.state()),
        settings_(settings),
        control_(control),
        book_(book_for(state_.game(), settings.search)) {}

  Exploration run() {
    Exploration exploration{state_, 0, results_.games_read()};
    if (book_ != nullptr) choices_ = book_choices(*book_, position());
    exploration.book_moves = choices_.size();
    for (const BookMove& choice : std::span(choices_).first(at_most(choices_.size()))) add(choice);
    if (choices_.empty()) search_all();
    add_played();

    for (const auto& [key, played] : results_.moves()) exploration.games += played.results.games();
    std::ranges::stable_sort(moves_, std::greater{},
                             [](const ExploredMove& move) { return move.line.score; });
    const int setups_left = !state_.in_setup() ? 0 : state_.side_to_move() == Side::first ? 2 : 1;
    for (ExploredMove& move : moves_) move.line.score = move.line.score.further(-setups_left);
    exploration.moves = std::move(moves_);
    return exploration;
  }

 private:
  const Position& position() const { return state_.history<Gyges>().position(); }
  std::size_t at_most(std::size_t count) const {
    return settings_.top == 0 ? count : std::min(count, settings_.top);
  }

  Limits limits(std::uint64_t usual_nodes) const {
    Limits limits = settings_.limits;
    if (!limits.any()) limits.nodes = usual_nodes;
    limits.cancelled = control_.stop;
    return limits;
  }

  void add(Line line, std::uint64_t nodes, std::uint32_t withstood = 0) {
    const std::uint64_t key = mirror_key_after(state_, line.moves.front());
    if (!listed_.insert(key).second) return;
    const auto played = results_.moves().find(key);
    moves_.push_back({std::move(line), nodes, withstood,
                      played == results_.moves().end() ? Results{} : played->second.results});
  }

  void add(const BookMove& choice) {
    const BookLine line = choice_line(*book_, position(), choice);
    add(written_choice(*book_, position(), choice), line.nodes, line.withstood);
  }

  void search(std::vector<std::string> only, std::size_t lines, std::uint64_t usual_nodes) {
    const SearchReport report = make_searcher(state_.game(), settings_.search)
                                    ->search(state_, {.limits = limits(usual_nodes),
                                                      .lines = static_cast<int>(lines),
                                                      .only_moves = std::move(only)});
    for (Line line : report.lines) {
      if (!line.score.is_proved()) line.score = std::min(line.score, bound_for_others(choices_));
      add(std::move(line), report.nodes);
    }
  }

  void search_all() {
    if (state_.game() == Gyges::kName)
      return search({}, at_most(state_.in_setup() ? kMostSearchedSetups : state_.legal_moves().size()),
                    kExploringNodes);
    const MoveRanking ranking = rank_first_moves(
        state_, {.top = 0, .limits = limits(kExploringNodes), .search = settings_.search}, control_);
    for (const Row& row : ranking.rows) {
      const bool is_played = results_.moves().contains(mirror_key_after(state_, row.move));
      if (is_played || moves_.size() < at_most(ranking.total))
        add({row.standing.known, row.pv}, row.standing.nodes);
    }
  }

  void add_played() {
    std::vector<MoveResults::Played> others;
    for (const auto& [key, played] : results_.moves()) {
      if (!listed_.contains(key)) others.push_back(played);
    }
    std::ranges::stable_sort(others, std::greater{},
                             [](const auto& played) { return played.results.games(); });
    others.resize(at_most(others.size()));
    std::vector<std::string> unknown;
    for (const auto& [move, results] : others) {
      const auto choice = book_ != nullptr
                              ? book_choice(*book_, position(), Gyges::parse_move(position(), move))
                              : std::nullopt;
      choice ? add(*choice) : unknown.push_back(move);
    }
    if (!unknown.empty()) search(unknown, unknown.size(), kNodesForPlayedMove * unknown.size());
  }

  static constexpr std::size_t kMostSearchedSetups = 90;

  const MoveResults& results_;
  const GameState& state_;
  const ExploreSettings& settings_;
  const Control& control_;
  const Book* book_;
  std::vector<BookMove> choices_;
  std::vector<ExploredMove> moves_;
  std::set<std::uint64_t> listed_;
};

}  // namespace

void MoveResults::add(const GameRecord& record) {
  if (!record.ending || !seen_.insert(hash_text(json_text(record_json(record)))).second) return;
  if (record.game != state_.game() ||
      (state_.in_setup() && record.variant.setup_rows != state_.variant().setup_rows))
    return;
  const auto move = move_made_in(state_, with_setups(record));
  if (!move) return;
  try {
    Played& played = moves_.try_emplace(mirror_key_after(state_, *move), Played{*move}).first->second;
    played.results.add(record.ending->result, state_.side_to_move());
  } catch (const InputError&) {
    return;  // a null move, where these rules have none
  }
}

Exploration explore(const MoveResults& results, const ExploreSettings& settings, const Control& control) {
  return Explorer(results, settings, control).run();
}

std::optional<BookExit> book_exit(const GameRecord& record, const SearchSettings& settings) {
  const Book* book = book_for(record.game, settings);
  if (book == nullptr) return std::nullopt;
  const GameState game = record.replay();
  const History<Gyges>& history = game.history<Gyges>();
  for (std::size_t ply = 0;; ++ply) {
    const Position& position = history.positions()[ply];
    const auto choices = Gyges::ending(position) ? std::vector<BookMove>{} : book_choices(*book, position);
    if (choices.empty()) return ply == 0 ? std::nullopt : std::optional(BookExit{ply + 1});
    const auto is_played = [&](const BookMove& choice) {
      return same_choice(position, choice.move, history.moves()[ply]);
    };
    if (ply == history.moves().size() || std::ranges::none_of(choices, is_played))
      return BookExit{ply + 1, written_choice(*book, position, choices.front())};
  }
}

}  // namespace ringside::theory
