find_package(QCustomPlotQt6 REQUIRED)
find_package(GIF REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
add_library(epf_ui STATIC ${sources})
target_compile_definitions(epf_ui PUBLIC EPF_VERSION="${PROJECT_VERSION}")
target_link_libraries(epf_ui
  PUBLIC epf_core Qt6::Widgets
  PRIVATE Qt6::PrintSupport Qt6::Svg QCustomPlotQt6::QCustomPlotQt6 GIF::GIF)
target_precompile_headers(epf_ui PRIVATE
  <QApplication> <QBoxLayout> <QJsonObject> <QKeyEvent> <QLabel> <QMenu> <QPainter> <QPushButton>
  <QThreadPool> <QTimer> <QUndoStack> <complex> <mutex> <set> <stop_token>)

file(GLOB_RECURSE resources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/*)
qt_add_resources(epf_ui resources PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${resources})
