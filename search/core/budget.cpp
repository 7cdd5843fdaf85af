#include "search/core/budget.hpp"

#include <algorithm>

namespace ringside {
namespace {

constexpr double kForever = std::numeric_limits<double>::infinity();
constexpr double kMostNodesPerBooking = 64;
constexpr double kSlowNodeSeconds = 10e-6;
constexpr double kPollSeconds = 0.001;
constexpr double kHeartbeatSeconds = 0.25;

constexpr double kUsualNodesPerSecond = 1e6;
constexpr double kMovesToPlanFor = 12;
constexpr double kMostFairShares = 3;
constexpr double kReserveSeconds = 0.02;  // for everything between two searches

}  // namespace

Budget::Budget(const Limits& limits)
    : cancelled_(limits.cancelled),
      max_nodes_(std::min(limits.nodes.value_or(kNoLimit), kNoLimit)),
      max_seconds_(limits.seconds.value_or(kForever)),
      fair_seconds_(kForever),
      next_heartbeat_(kHeartbeatSeconds) {
  if (limits.clock) {
    const double left = std::max(limits.clock->seconds_left - kReserveSeconds, 1e-6);
    fair_seconds_ = std::min(left / kMovesToPlanFor + limits.clock->increment, left / 2);
    max_seconds_ = std::min({max_seconds_, fair_seconds_ * kMostFairShares, left / 2});
  }
  begin_phase();
}

void Budget::begin_phase(std::uint64_t nodes, double share) {
  if (share < 1) nodes = std::min(nodes, static_cast<std::uint64_t>(share * static_cast<double>(max_nodes_)));
  phase_nodes_ = std::min(max_nodes_, this->nodes() + nodes);
  phase_seconds_ = share < 1 ? seconds() + share * std::min(max_seconds_, fair_seconds_) : kForever;
  stopped_.store(spent(), std::memory_order_relaxed);
}

double Budget::share_used() const {
  return std::max(static_cast<double>(nodes()) / static_cast<double>(max_nodes_),
                  seconds() / std::min(max_seconds_, fair_seconds_));
}

bool Budget::affords(std::uint64_t nodes, double share) const {
  const double most =
      std::min(static_cast<double>(max_nodes_), kUsualNodesPerSecond * std::min(max_seconds_, fair_seconds_));
  return static_cast<double>(nodes) <= share * most;
}

double Budget::seconds() const {
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - start_).count();
}

std::uint64_t Budget::book(std::uint64_t nodes) {
  const std::uint64_t total = nodes_.fetch_add(nodes, std::memory_order_relaxed) + nodes;
  const double now = seconds();
  if (total >= max_nodes_ || now >= max_seconds_ || poll(now)) spent_.store(true, std::memory_order_relaxed);
  if (pause_share_ < 1 && share_used() >= pause_share_) paused_.store(true, std::memory_order_relaxed);
  if (spent() || total >= phase_nodes_ || now >= phase_seconds_) end_phase();
  if (stopped()) return 0;
  const double in_time = (std::min(phase_seconds_, max_seconds_) - now) / kSlowNodeSeconds;
  return std::min(static_cast<std::uint64_t>(std::clamp(in_time, 1.0, kMostNodesPerBooking)),
                  phase_nodes_ - total);
}

/// Says whether the search is cancelled.
bool Budget::poll(double now) {
  if (std::this_thread::get_id() != owner_ || now < next_poll_) return false;
  next_poll_ = now + kPollSeconds;
  if (heartbeat_ && now >= next_heartbeat_) {
    next_heartbeat_ = now + kHeartbeatSeconds;
    heartbeat_();
  }
  return cancelled_ && cancelled_();
}

}  // namespace ringside
