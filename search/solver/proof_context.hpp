#pragma once

#include "search/core/busy_table.hpp"
#include "search/solver/proof_table.hpp"
#include "search/tree/move_cache.hpp"

namespace ringside {

/// What the threads of one proof share.
template <Searchable G>
struct ProofContext {
  const GameTree<G>& tree;
  ProofTable& table;
  MoveCache<G>& moves;
  BusyTable* busy;  ///< null with one thread

  std::uint64_t key(const typename G::Position& position, Role role) const {
    return ProofTable::key(tree.key(position), role);
  }
  ProofEntry find(const typename G::Position& position, Role role) const {
    return table.find(key(position, role));
  }
};

/// The owner of all that but the tree.
template <Searchable G>
class ProofMemory {
 public:
  ProofMemory(std::size_t bytes, int threads)
      : table_(bytes - bytes / kCacheShare), moves_(bytes / kCacheShare, threads), shared_(threads > 1) {}

  void clear() { table_.clear(); }

  ProofContext<G> context(const GameTree<G>& tree) {
    return {tree, table_, moves_, shared_ ? &busy_ : nullptr};
  }

 private:
  static constexpr std::size_t kCacheShare = 16;  // a position that is searched again mostly is so soon

  ProofTable table_;
  MoveCache<G> moves_;
  BusyTable busy_;
  bool shared_;
};

}  // namespace ringside
