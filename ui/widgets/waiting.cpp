#include "ui/widgets/waiting.h"

#include <QCoreApplication>
#include <QProgressDialog>
#include <future>

namespace epf::ui {

void waitFor(QWidget* parent, const QString& what, const std::function<void()>& job) {
  using namespace std::chrono_literals;
  std::future<void> done = std::async(std::launch::async, job);
  if (done.wait_for(150ms) == std::future_status::timeout) {
    QProgressDialog note(what, {}, 0, 0, parent);
    note.setWindowModality(Qt::WindowModal);
    note.show();
    while (done.wait_for(15ms) == std::future_status::timeout) {
      QCoreApplication::processEvents(QEventLoop::ExcludeUserInputEvents);
    }
  }
  done.get();
}

}  // namespace epf::ui
