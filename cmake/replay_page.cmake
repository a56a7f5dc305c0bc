# Joins the replay's page, style and script into one C++ string, so that the program needs no files.
set(replay_folder ${PROJECT_SOURCE_DIR}/src/formats/drawing/replay)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS
  ${replay_folder}/page.html ${replay_folder}/style.css ${replay_folder}/script.js)
file(READ ${replay_folder}/page.html replay_page)
file(READ ${replay_folder}/style.css replay_style)
file(READ ${replay_folder}/script.js replay_script)
string(CONFIGURE "${replay_page}" replay_page @ONLY)
file(CONFIGURE OUTPUT generated/replay_page.inc CONTENT "R\"page(@replay_page@)page\"\n" @ONLY)
