#include "core/forecast/recurrence.h"

namespace epf {
namespace {

std::vector<Real> rounded(const Balls& values, int bits) {
  std::vector<Real> result(values.size(), Real(0, bits));
  for (std::size_t k = 0; k < values.size(); ++k) {
    if (values[k].isUnknown()) {
      result[k].setNan();
    } else {
      mpfr_set(result[k].mpfr_ptr(), values[k].mid().mpfr_srcptr(), MPFR_RNDN);
    }
  }
  return result;
}

}  // namespace

Recurrence::Recurrence(const Balls& weights, const Balls& history, int bits)
    : weights_(rounded(weights, bits)),
      inputs_(rounded(history, bits)),
      output_(0, bits),
      term_(0, bits) {}

const Real& Recurrence::predict() {
  mpfr_set_zero(output_.mpfr_ptr(), 1);
  std::size_t index = oldest_;
  for (const Real& weight : weights_) {
    index = (index == 0 ? inputs_.size() : index) - 1;
    mpfr_mul(term_.mpfr_ptr(), weight.mpfr_srcptr(), inputs_[index].mpfr_srcptr(), MPFR_RNDN);
    mpfr_add(output_.mpfr_ptr(), output_.mpfr_srcptr(), term_.mpfr_srcptr(), MPFR_RNDN);
  }
  return output_;
}

void Recurrence::push(const Real& value) {
  if (inputs_.empty()) return;
  mpfr_set(inputs_[oldest_].mpfr_ptr(), value.mpfr_srcptr(), MPFR_RNDN);
  if (++oldest_ == inputs_.size()) oldest_ = 0;
}

void Recurrence::nudge() {
  // Every third downwards: neither a constant nor an alternating pattern, which one root absorbs.
  for (std::size_t k = 0; k < inputs_.size(); ++k) {
    if (!mpfr_regular_p(inputs_[k].mpfr_srcptr())) continue;
    (k % 3 == 1 ? mpfr_nextbelow : mpfr_nextabove)(inputs_[k].mpfr_ptr());
  }
}

}  // namespace epf
