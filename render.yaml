services:
  - type: web
    name: feltside
    runtime: python
    plan: free
    buildCommand: scripts/install .tools/hosted
    startCommand: .tools/hosted/bin/feltside serve --host 0.0.0.0 --no-browser --log-json
    healthCheckPath: /healthz
    envVars:
      - key: PYTHON_VERSION
        value: 3.11.11
      # The free tier has no disk, so a SQLite file would vanish at every restart.
      - key: DATABASE_URL
        fromDatabase:
          name: feltside
          property: connectionString
      # A visitor comes through Cloudflare, whose published ranges these are, and then Render's own
      # network. With any hop left out, everyone who passes through it shares one rate limit.
      - key: FELTSIDE_TRUSTED_PROXIES
        value: >-
          127.0.0.1 10.0.0.0/8
          103.21.244.0/22 103.22.200.0/22 103.31.4.0/22 104.16.0.0/13 104.24.0.0/14
          108.162.192.0/18 131.0.72.0/22 141.101.64.0/18 162.158.0.0/15 172.64.0.0/13
          173.245.48.0/20 188.114.96.0/20 190.93.240.0/20 197.234.240.0/22 198.41.128.0/17
          2400:cb00::/32 2405:8100::/32 2405:b500::/32 2606:4700::/32 2803:f800::/32
          2a06:98c0::/29 2c0f:f248::/32
      # The build compiles the coach, on a machine whose CPU may differ from the service's.
      - key: NUMBA_CPU_NAME
        value: generic
      # The free database holds 1 GB, and the free service has a fraction of one core.
      - key: FELTSIDE_MAX_STORAGE_MB
        value: "800"
      - key: FELTSIDE_MAX_SIMULATION_ROUNDS
        value: "0"

databases:
  # With no ipAllowList, its password opens it from anywhere, which `feltside backup` needs.
  - name: feltside
    plan: free
