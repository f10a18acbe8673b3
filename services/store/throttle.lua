-- The generic cell rate algorithm. The key holds the time at which the allowance is whole again.
-- Gives the milliseconds to wait, or 0 once the cost is counted.
local now, cost, span = tonumber(ARGV[1]), tonumber(ARGV[2]), tonumber(ARGV[3])

local debt = math.max(tonumber(redis.call('GET', KEYS[1]) or 0) - now, 0) + cost
if cost > 0 and debt > span then
  return debt - span
end
if debt > 0 then
  redis.call('SET', KEYS[1], string.format('%.0f', now + debt), 'PX', string.format('%.0f', debt))
else
  redis.call('DEL', KEYS[1])
end
return 0
