"""Controls, panels and charts that several scenes use."""
