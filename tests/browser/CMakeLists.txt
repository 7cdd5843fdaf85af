find_program(RINGSIDE_NODE NAMES node nodejs)
add_test(NAME browser COMMAND ${RINGSIDE_NODE} ${CMAKE_CURRENT_SOURCE_DIR}/main.mjs $<TARGET_FILE:ringside>)
# It takes the longest, so it starts first.
set_tests_properties(browser PROPERTIES LABELS browser TIMEOUT 1200 COST 1000)
