#include <algorithm>

#include "search/library/searcher.hpp"
#include "tests/search/solver/solving.hpp"

namespace ringside::test {
namespace {

/// South wins in seven plies, so node 0 has South's move and node 1 has North's defences.
struct AlteredProof {
  GameState state = state_at("000000/010300/030103/000002/002320/102010 s");
  Proof proof = checked_solution(*make_solver("gyges", {}), state, {.shortest = true}).proof.value();

  void check_fault(std::uint32_t node, const std::string& reason) const {
    const ProofCheck check = check_proof(state, proof);
    REQUIRE(check.fault);
    CHECK_FALSE(check.holds());
    CHECK(check.fault->node == node);
    CHECK_THAT(check.fault->reason, ContainsText(reason));
  }
};

TEST_CASE_METHOD(AlteredProof, "a proof with a defence dropped is rejected") {
  proof.nodes[1].pop_back();
  check_fault(1, "is not answered");
  const ProofFault fault = check_proof(state, proof).fault.value();
  CHECK(fault.line == std::vector{proof.nodes[0][0].move});
  state.play(fault.line[0]);
  CHECK(fault.position == state.position());
}

TEST_CASE_METHOD(AlteredProof, "no branch of a proof can be dropped") {
  for (Proof::Node& node : proof.nodes) {
    for (std::size_t branch = 0; branch < node.size(); ++branch) {
      const Proof::Node whole = node;
      node.erase(node.begin() + static_cast<std::ptrdiff_t>(branch));
      CHECK_FALSE(check_proof(state, proof).holds());
      node = whole;
    }
  }
}

TEST_CASE_METHOD(AlteredProof, "a proof with an illegal move is rejected") {
  proof.nodes[2][0].move = GENERATE("a1-f6", "b2-goal", "nonsense", "");
  check_fault(2, "illegal move");
}

TEST_CASE_METHOD(AlteredProof, "a proof with a cycle is rejected") {
  proof.nodes[2][0].next = GENERATE(0, 1, 2);
  check_fault(2, "cycle");
}

TEST_CASE_METHOD(AlteredProof, "a proof with a wrong link is rejected") {
  SECTION("to no node") {
    proof.nodes[0][0].next = static_cast<std::uint32_t>(proof.nodes.size());
    check_fault(0, "does not exist");
  }
  SECTION("to the end, in a game that goes on") {
    proof.nodes[2][0].next = Proof::kEnd;
    check_fault(2, "does not end the game");
  }
  SECTION("to the node of another position") {
    proof.nodes[1][1].next = proof.nodes[1][0].next;
    check_fault(1, "another position");
  }
}

TEST_CASE_METHOD(AlteredProof, "a proof that claims something else is rejected") {
  SECTION("another length") {
    proof.plies = GENERATE(5, 9);
    check_fault(0, "the longest line has 7 plies");
  }
  SECTION("the other winner") {
    proof.mover_wins = false;
    check_fault(0, "is not answered");
  }
}

TEST_CASE_METHOD(AlteredProof, "a proof with too much or nothing in it is rejected") {
  SECTION("a spare node") {
    proof.nodes.emplace_back();
    check_fault(static_cast<std::uint32_t>(proof.nodes.size() - 1), "no line leads to it");
  }
  SECTION("a defence twice") {
    proof.nodes[1].push_back(proof.nodes[1][0]);
    check_fault(1, "listed twice");
  }
  SECTION("no nodes") {
    proof.nodes.clear();
    check_fault(0, "no nodes");
  }
}

TEST_CASE_METHOD(AlteredProof, "a check that is cancelled accepts nothing") {
  const ProofCheck check = check_proof(state, proof, [] { return true; });
  CHECK_FALSE(check.finished);
  CHECK_FALSE(check.holds());
}

TEST_CASE("a proof for one move count does not hold for another when the deadline decides") {
  const Proof proof =
      checked_solution(*solver_for("rushi"), state_at("....../.CCXX./.NN.../....../scxxcs b Aa - 98"))
          .proof.value();
  CHECK(proof.plies == 2);
  CHECK_FALSE(check_proof(state_at("....../.CCXX./.NN.../....../scxxcs b Aa - 90"), proof).holds());
}

}  // namespace
}  // namespace ringside::test
