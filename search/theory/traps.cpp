#include "search/theory/traps.hpp"

#include <map>

namespace ringside::theory {
namespace {

constexpr std::uint64_t kNodesForALine = 100'000;

}  // namespace

std::vector<Trap> common_traps(const std::vector<Reply>& replies, std::size_t most) {
  std::map<int, std::map<std::uint32_t, Trap>> by_length_and_move;
  for (const Reply& reply : replies) {
    if (!reply.score.is_loss()) continue;
    Trap& trap = by_length_and_move[reply.score.plies()][reply.first_move.code];
    if (trap.count++ == 0 || reply.glance > trap.example.glance) trap.example = reply;
  }

  std::vector<std::pair<std::size_t, Trap>> placed;  // each with its place among those of its length
  for (const auto& [plies, by_move] : by_length_and_move) {
    std::vector<Trap> traps;
    for (const auto& [move, trap] : by_move) traps.push_back(trap);
    std::ranges::stable_sort(traps, std::greater{}, &Trap::count);
    for (std::size_t place = 0; place < traps.size(); ++place) placed.emplace_back(place, traps[place]);
  }
  std::ranges::stable_sort(placed, {}, &std::pair<std::size_t, Trap>::first);

  std::vector<Trap> chosen;
  for (std::size_t i = 0; i < std::min(placed.size(), most); ++i) chosen.push_back(placed[i].second);
  std::ranges::stable_sort(chosen, {}, [](const Trap& trap) { return trap.example.score; });
  return chosen;
}

std::vector<std::string> winning_line(const Position& start, const Reply& reply, SetupEvaluator& evaluator) {
  std::vector<std::string> line = {Gyges::move_text(start, reply.first_move)};
  const int left = reply.score.plies() - 1;
  if (left == 0) return line;
  const Solution rest = evaluator.solve(Gyges::play(start, reply.first_move),
                                        {.limits = {.nodes = kNodesForALine}, .max_plies = left});
  line.insert(line.end(), rest.pv.begin(), rest.pv.end());
  return line;
}

}  // namespace ringside::theory
