name: homolib
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python>=3.11
  - anywidget>=0.11
  - python-igraph>=1.0
  - ipywidgets>=8.1
  - joblib>=1.4
  - matplotlib-base>=3.10
  - networkx>=3.4
  - numba>=0.61
  - numpy>=2.1
  - pandas>=2.2
  - pooch>=1.8
  - rdata>=0.11
  - scipy>=1.15
  - tqdm>=4.66
  - jupyterlab>=4.4
  - pip
  - pip:
      - -e .
