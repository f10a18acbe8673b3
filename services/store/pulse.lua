-- How long the gateways have been silent, and every known outage. Given `now`, a gateway ends the
-- silence, which is recorded if it was long. Redis times it, so no two machines' clocks must agree.
local pulse, outages = unpack(KEYS)
local longest, kept, now = tonumber(ARGV[1]), tonumber(ARGV[2]), ARGV[3]

local time = redis.call('TIME')
local heard = time[1] * 1000 + math.floor(time[2] / 1000)
local last_heard, last_at = string.match(redis.call('GET', pulse) or '', '(%d+) (%d+)')
local silence = last_heard and math.max(0, heard - last_heard) or 0
local outage = silence > longest
  and string.format('%s %.0f', last_at, math.min(last_at + silence, tonumber(now) or math.huge))

if now ~= '' then
  redis.call('SET', pulse, string.format('%.0f %s', heard, now))
  if outage then
    redis.call('RPUSH', outages, outage)
    redis.call('LTRIM', outages, -kept, -1)
  end
  silence, outage = 0, false
end
local known = redis.call('LRANGE', outages, 0, -1)
if outage then
  known[#known + 1] = outage
end
return {silence, known}
